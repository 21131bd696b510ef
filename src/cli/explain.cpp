#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_explain(Command& command) {
    using enum OutputFormat;
    const auto options = std::make_shared<ExplainOptions>();
    command.add_puzzle_inputs();
    command.add_flag("--candidates", options->candidates, "Show the candidates after each step");
    command.add_flag("--redundant", options->redundant,
                     "In place of the steps, give the givens that can go with the solution staying unique");
    command.add_formats({text, json, svg, dot});
    command.add_examples(
        {"puzzlesat explain examples/sudoku-9x9.txt", "puzzlesat explain examples/sudoku-9x9.txt --redundant",
         "puzzlesat explain .2.4.4.221434321",
         "puzzlesat explain examples/coloring-groetzsch.col --colors 3 --output svg -o reason.svg"});
    command.on_run([options](const Job& job) { return explain_puzzles(job, *options); });
}

}  // namespace puzzlesat
