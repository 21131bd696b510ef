#pragma once

#include <span>

#include "puzzles/grid/draw.hpp"
#include "puzzles/sudoku/nines/search.hpp"

namespace puzzlesat {

// Between the search of 9x9 grids and the terms of a puzzle.

inline constexpr Box classic_box{3, 3};

NineCells nine_cells(std::span<const int> values);

/// With its pencil marks.
PackedGrid packed(const Grid& grid);

NineQuery nine_query(KernelGoal goal);
KernelAnswer nine_answer(const NineResult& result, KernelGoal goal);

}  // namespace puzzlesat
