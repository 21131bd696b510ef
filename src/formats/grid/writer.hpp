#pragma once

#include "formats/format.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::formats {

std::string draw_sudoku(const LatinGrid& puzzle, const Picture& picture);
std::string draw_latin_square(const LatinGrid& puzzle, const Picture& picture);
void describe_grid(const LatinGrid& puzzle, Json& object);

}  // namespace puzzlesat::formats
