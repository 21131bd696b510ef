#include "puzzles/flatzinc/minizinc.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/workshop.hpp"

namespace puzzlesat::flatzinc {

namespace {

/// The names and contents of the files in minizinc/library.
constexpr auto solver_library = std::to_array<std::pair<const char*, std::string_view>>({
#include "solver_library.inc"
});

std::string on_one_line(std::string_view text) {
    constexpr std::size_t longest = 1000;
    return fmt::format("{}", fmt::join(split_words(text.substr(0, longest), " \t\n^"), " "));
}

std::string run_minizinc(const Workshop& workshop, const std::vector<std::string>& command,
                         const std::string& file, const Deadline& deadline = {}) {
    Workshop::Outcome outcome = workshop.run(command, deadline);
    if (outcome.code == Workshop::not_found)
        throw InputError({file, 0},
                         "a MiniZinc model needs the minizinc program (Debian's package has that name); "
                         "FlatZinc does not");
    if (outcome.code != 0) throw InputError({file, 0}, "minizinc says: " + on_one_line(outcome.messages));
    return std::move(outcome.messages);
}

}  // namespace

Flattened flatten(const std::string& model_path, std::span<const std::string_view> data_paths,
                  const Deadline& deadline) {
    const Workshop workshop;
    for (const auto& [name, content] : solver_library)
        workshop.write(fmt::format("library/{}", name), content);
    workshop.write(
        "solver.msc",
        R"({"id": "puzzlesat.flattening", "name": "puzzlesat", "version": "1", "mznlib": "library", "executable": "/bin/true"})");
    std::vector<std::string> command{"minizinc",  "--solver", "./solver.msc",
                                     "--compile", "--fzn",    "flat.fzn",
                                     "--ozn",     "flat.ozn", std::filesystem::absolute(model_path)};
    for (const std::string_view path : data_paths)
        command.insert(command.end(), {"--data", std::filesystem::absolute(path)});
    const std::string warnings = on_one_line(run_minizinc(workshop, command, model_path, deadline));
    return {workshop.read("flat.fzn"), workshop.read("flat.ozn"), warnings};
}

std::string format_by_minizinc(const std::string& output_model, const std::string& solution) {
    const Workshop workshop;
    // MiniZinc 2.6 writes calls of int_ne for option types, and cannot evaluate them when it runs on its own.
    const bool needs_patch = output_model.find("= int_ne(") != std::string::npos &&
                             output_model.find(": int_ne(") == std::string::npos;
    workshop.write("flat.ozn",
                   output_model + (needs_patch ? "\nfunction bool: int_ne(int: a, int: b) = a != b;\n" : ""));
    workshop.write(Workshop::input_name, solution);
    return run_minizinc(workshop, {"minizinc", "--ozn-file", "flat.ozn"}, "the output item");
}

}  // namespace puzzlesat::flatzinc
