#pragma once

#include "formats/format.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

/// Any form of a Sudoku or a Latin square, with rules or without.
std::string draw_grid_puzzle(const GridPuzzle& puzzle, const Picture& picture);

void describe_grid_puzzle(const GridPuzzle& puzzle, Json& object);

/// A page for printing, with the figures of the rules.
std::string draw_variant_svg(const Board& board, const Picture& picture);

inline constexpr std::array grid_forms{Form::grid, Form::svg, Form::fpuzzles, Form::link};

}  // namespace puzzlesat::formats
