#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_count(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<CountOptions>();
    command.add_puzzle_inputs();
    command.set_use(Use::count);
    command.add_limit("--limit", options->limit, "Stop at this many solutions");
    command.add_flag("--list", options->list, "Print each solution as well");
    command.add_formats({text, line, grid, json, csv});
    command.add_engine_options();
    command.add_trace_options();
    command.add_proof_options("there is no further solution");
    command.add_examples({"puzzlesat count examples/sudoku-batch.txt --limit 2",
                          "puzzlesat count .2.4.4.221434321 --list", "puzzlesat count queens 8 --distinct"});
    command.on_run([options](const Job& job) { return count_solutions(job, *options); });
}

}  // namespace puzzlesat
