#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_generate(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<GenerateOptions>();
    command.add_generator_inputs();
    command.add_limit("--count", options->count, "");
    command.describe("--count", "How many to make; with --mode shuffle, of each puzzle (default: 1)");
    command.print_puzzles();
    command.add_formats({text, line, grid, json, csv, svg, dot});
    command.add_limit("--per-page", options->per_page, "");
    command.describe("--per-page", "How many puzzles an SVG sheet holds (default: all up to 12, else 6)");
    command.add_output_path(
        "--answers", "FILE", options->answers_path,
        "Write the solutions there, in the format of its extension or else of the puzzles (default: none)");
    command.describe(
        "--seed",
        "The same seed gives the same puzzles on every platform (default: a fresh one, which is reported)");
    command.describe("--time-limit",
                     "For each puzzle; it may then have more givens than it needs (default: none)");
    command.add_examples(
        {"puzzlesat generate sudoku --box 4x4 --seed 7",
         "puzzlesat generate sudoku --count 100 --symmetry rotate180 --difficulty medium --output line",
         "puzzlesat generate sudoku --count 6 --output svg -o sheet.svg --answers answers.svg",
         "puzzlesat generate latin 30 --mode planted --givens 58% --balanced",
         "puzzlesat generate cnf --size 50 --ratio 4.3"});
    command.on_run([options](const Job& job) { return generate_puzzles(job, *options); });
}

}  // namespace puzzlesat
