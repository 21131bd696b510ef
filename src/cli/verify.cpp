#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_verify(Command& command) {
    using enum OutputFormat;
    command.add_puzzle_inputs("PUZZLE_AND_SOLUTION",
                              "the puzzles and their solutions: each a file, '-' or one on a line");
    command.expect_solutions();
    command.add_formats({text, line, json, csv});
    command.add_examples({"puzzlesat verify .2.4.4.221434321 3214143221434321"});
    command.on_run([](Job& job) {
        if (job.inputs.size() != 2) throw UserError("verify takes two inputs: the puzzle, then the solution");
        const std::string solutions = job.inputs.back();
        job.inputs.pop_back();
        return verify_solutions(job, solutions);
    });
}

}  // namespace puzzlesat
