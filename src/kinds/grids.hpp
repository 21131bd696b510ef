#pragma once

#include "kinds/kind.hpp"

namespace puzzlesat::kinds {

// Where the readers of Sudoku and Latin squares feed their generators and specialists.

extern const GeneratorSpec sudoku_generator;
extern const GeneratorSpec latin_generator;

std::unique_ptr<PuzzleBlock> take_sudoku9_block(PuzzleReader& reader);

}  // namespace puzzlesat::kinds
