#include "cli/command.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

void declare_encode(Command& command) {
    command.add_puzzle_inputs();
    command.add_encoding_options();
    command.add_examples({"puzzlesat encode examples/sudoku-16x16.txt -o puzzle.cnf",
                          "puzzlesat encode examples/sudoku-9x9.txt --presolve none --amo pairwise"});
    command.on_run(encode_puzzles);
}

}  // namespace puzzlesat
