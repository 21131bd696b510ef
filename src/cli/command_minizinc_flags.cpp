// The flags that MiniZinc passes to any solver.

#include "cli/command.hpp"
#include "cli/option_values.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void Command::add_minizinc_flags(SolveOptions& options) {
    const std::string group = "MiniZinc's flags";
    const auto add_number = [&](const std::string& name, const std::string& help,
                                const std::function<void(std::uint64_t)>& take) {
        add_value(app_, name, help, "a whole number from 0 up",
                  [take](const std::string& text) {
                      const auto number = parse_integer<std::uint64_t>(text);
                      if (number) take(*number);
                      return number.has_value();
                  })
            ->type_name("N")
            ->group(group);
    };
    app_.add_flag("-a", options.all, "Print all solutions of a FlatZinc model, or each improving one")
        ->group(group);
    app_.add_flag("-i", options.intermediate, "Print each improving solution")->group(group);
    add_number("-n", "Print up to so many solutions; 0 is -a (default: 1)",
               [&options](std::uint64_t count) { options.most = count == 0 ? UINT64_MAX : count; });
    app_.add_flag("-f")
        ->description("Free search, which is the only kind: search annotations are ignored")
        ->group(group);
    app_.add_flag("-s", job_.stats, "The same as --stats")->group(group);
    add_number("-p", "The same as --threads (default: one for each CPU that it may use)",
               [this](std::uint64_t count) {
                   threads_ = static_cast<unsigned>(std::clamp<std::uint64_t>(count, 1, Job::most_threads));
               });
    add_number("-r", "The same as --seed (default: 0)",
               [this](std::uint64_t seed) { job_.engine_settings.set("seed", std::to_string(seed)); });
    add_number("-t", "The time limit in milliseconds; 0 for none (default: none)",
               [this](std::uint64_t milliseconds) {
                   job_.time_limit = milliseconds == 0
                                         ? std::nullopt
                                         : std::optional(static_cast<double>(milliseconds) / 1000);
               });
}

}  // namespace puzzlesat
