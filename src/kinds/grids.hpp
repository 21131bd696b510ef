#pragma once

#include "kinds/kind.hpp"

namespace puzzlesat::kinds {

// Where the readers of Sudoku and Latin squares feed their generators and specialists.

extern const GeneratorSpec sudoku_generator;
extern const GeneratorSpec latin_generator;

const Config* variant_defaults(const Puzzle& puzzle);

std::optional<Assignment> another_grid_solution(const Puzzle& puzzle, const Assignment& first,
                                                const Deadline& deadline);

std::unique_ptr<PuzzleBlock> take_sudoku9_block(PuzzleReader& reader);

}  // namespace puzzlesat::kinds
