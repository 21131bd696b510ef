#include <memory>

#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_encode(Command& command) {
    const auto options = std::make_shared<EncodeOptions>();
    command.add_puzzle_inputs();
    command.add_engine_option("presolve", "What to deduce before encoding");
    command.add_engine_option("alldiff");
    command.add_engine_option("amo");
    command.add_limit("--cubes", options->cube_depth,
                      "Write iCNF that splits the search into cubes of up to K literals");
    command.add_examples({"puzzlesat encode examples/sudoku-16x16.txt -o puzzle.cnf",
                          "puzzlesat encode examples/sudoku-9x9.txt --presolve none --amo pairwise"});
    command.on_run([options](const Job& job) { return encode_puzzles(job, *options); });
}

}  // namespace puzzlesat
