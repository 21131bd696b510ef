#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_show(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<ShowOptions>();
    command.add_puzzle_inputs();
    command.add_flag("--candidates", options->candidates,
                     "Show the values that the givens leave for each cell");
    command.add_presolve_option(options->presolve, "Narrow the candidates further", "--candidates");
    command.print_puzzles();
    command.add_formats({text, line, grid, json, csv, svg, dot});
    command.add_examples({"puzzlesat show examples/sudoku-9x9.txt --candidates",
                          "puzzlesat show examples/sudoku-16x16.txt --output svg -o puzzle.svg"});
    command.on_run([options](const Job& job) { return show_puzzles(job, *options); });
}

}  // namespace puzzlesat
