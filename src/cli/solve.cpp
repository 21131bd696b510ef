#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_solve(Command& command) {
    using enum OutputFormat;
    command.add_puzzle_inputs();
    command.add_formats({text, line, grid, json, csv, svg});
    command.add_engine_options();
    command.add_examples({"puzzlesat solve examples/sudoku-16x16.txt",
                          "puzzlesat solve examples/sudoku-batch.txt --output line --time-limit 10"});
    command.on_run(solve_puzzles);
}

}  // namespace puzzlesat
