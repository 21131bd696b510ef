#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_solve(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<SolveOptions>();
    command.add_puzzle_inputs();
    command.add_formats({text, line, grid, json, csv, svg, dot});
    command.add_engine_options();
    command.add_trace_options();
    command.add_proof_options("there is no solution");
    command.add_minizinc_flags(*options);
    command.add_examples({"puzzlesat solve examples/sudoku-16x16.txt",
                          "puzzlesat solve examples/sudoku-batch.txt --output line --time-limit 10",
                          "puzzlesat solve queens 8", "puzzlesat solve examples/coloring-australia.edges"});
    command.on_run([options](const Job& job) { return solve_puzzles(job, *options); });
}

}  // namespace puzzlesat
