#pragma once

#include "formats/drawing.hpp"
#include "formats/format.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

/// Any form of a Sudoku or a Latin square, with rules or without.
std::string draw_grid_puzzle(const GridPuzzle& puzzle, const Picture& picture);

void describe_grid_puzzle(const GridPuzzle& puzzle, Json& object);

Drawing paint_grid_puzzle(const GridPuzzle& puzzle, const Picture& picture);

/// With the figures of the rules.
Drawing paint_board(const Board& board, const Picture& picture);

inline constexpr std::array grid_forms{Form::grid, Form::fpuzzles, Form::link};

}  // namespace puzzlesat::formats
