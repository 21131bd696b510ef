#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_encode(Command& command) {
    command.add_puzzle_inputs();
    command.add_engine_option("presolve", "What to deduce before encoding");
    command.add_engine_option("alldiff");
    command.add_engine_option("amo");
    command.add_examples({"puzzlesat encode examples/sudoku-16x16.txt -o puzzle.cnf",
                          "puzzlesat encode examples/sudoku-9x9.txt --presolve none --amo pairwise"});
    command.on_run(encode_puzzles);
}

}  // namespace puzzlesat
