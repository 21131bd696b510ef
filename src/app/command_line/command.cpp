#include "app/command_line/command.hpp"

#include <algorithm>

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/command_line/option_values.hpp"
#include "base/text.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::app {

Command::Command(CLI::App& program, const std::string& name, const std::string& summary,
                 std::string arguments, CancelFlag& cancel)
    : app_(*program.add_subcommand(name, summary)), arguments_(std::move(arguments)) {
    job_.heed(cancel);
    add_common_options();
}

void Command::add_common_options() {
    const std::string group = "Options of every command";
    add_value(app_, "-o",
              "Write to this file, or folder for a batch of CNF, SVG, DOT or HTML (default: standard output)",
              "a path",
              [this](const std::string& path) {
                  job_.output_path = path == "-" ? "" : path;
                  return !path.empty();
              })
        ->type_name("FILE")
        ->group(group);
    add_value(app_, "--time-limit", "For each puzzle, from reading to the end of the search (default: none)",
              "seconds above 0, up to 1e9",
              [this](const std::string& text) {
                  job_.options.time_limit = parse_real(text);
                  return job_.options.time_limit > 0.0 && job_.options.time_limit <= 1e9;
              })
        ->type_name("SECONDS")
        ->group(group);
    add_value(
        app_, "--threads",
        "Puzzles to work on at once, or searches to race on one (default: one for each CPU that it may use)",
        fmt::format("a number from 1 to {}", Job::most_threads),
        [this](const std::string& text) {
            threads_ = parse_integer<unsigned>(text).value_or(0);
            return threads_ >= 1 && threads_ <= Job::most_threads;
        })
        ->type_name("N")
        ->group(group);
    add_engine_option("seed");
    app_.get_option("--seed")->group(group);
    app_.add_flag("--stats", job_.stats, "Print sizes, counters and times to standard error")->group(group);
}

void Command::add_presolve_option(PresolveLevel& target, const std::string& help, const std::string& needs) {
    CLI::Option* option = add_choice(app_, "--presolve", presolve_levels, target, help);
    if (!needs.empty()) option->needs(needs);
}

void Command::add_flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
}

void Command::add_limit(const std::string& name, std::optional<std::uint64_t>& target,
                        const std::string& help) {
    add_value(app_, name, help + " (default: none)", "a whole number from 1 up",
              [&target](const std::string& text) {
                  target = parse_integer<std::uint64_t>(text);
                  return target.value_or(0) > 0;
              })
        ->type_name("K");
}

void Command::add_path(const std::string& name, std::string& target, const std::string& help) {
    path_arguments_.push_back(name);
    app_.add_option(name, target, help)->type_name("")->required();
}

void Command::add_paths(const std::string& name, std::vector<std::string>& target, const std::string& help) {
    path_arguments_.push_back(name);
    app_.add_option(name, target, help)->type_name("")->required();
}

void Command::add_text(const std::string& name, const std::string& value_name, std::string& target,
                       const std::string& help) {
    add_value(app_, name, help, value_name, [&target](const std::string& text) {
        target = text;
        return !text.empty();
    })->type_name(value_name);
}

void Command::add_one_of(const std::string& name, const std::vector<std::string>& choices,
                         const std::string& help, const std::function<void(const std::string&)>& take) {
    add_value(app_, name, help, fmt::format("one of {}", fmt::join(choices, ", ")),
              [choices, take](const std::string& text) {
                  take(text);
                  return std::ranges::count(choices, text) > 0;
              })
        ->type_name("NAME");
}

void Command::add_texts(const std::string& name, const std::string& value_name,
                        std::vector<std::string>& target, const std::string& help) {
    CLI::callback_t take = [&target](const CLI::results_t& texts) {
        target = texts;
        return true;
    };
    app_.add_option(name, std::move(take), help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->type_name(value_name);
}

void Command::describe(const std::string& name, const std::string& help) {
    app_.get_option(name)->description(help);
}

void Command::add_examples(const std::vector<std::string>& examples) {
    app_.footer(fmt::format("Examples:\n  {}", fmt::join(examples, "\n  ")));
}

bool Command::was_chosen() const {
    return app_.parsed();
}

ExitCode Command::run() {
    resolve_inputs();
    job_.executor = Executor(threads_ != 0 ? threads_ : std::min(usable_cpus(), Job::most_threads));
    protect_inputs();
    resolve_format();
    resolve_trace();
    resolve_proof();
    job_.options.measures_usage = job_.stats;
    job_.plan = make_plan(job_.options, *job_.kind);
    return action_(job_);
}

}  // namespace puzzlesat::app
