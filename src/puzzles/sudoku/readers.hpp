#pragma once

#include <memory>

#include "puzzles/grid/raw_grid.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// `options` are what `--box` and `--symbols` state.
std::unique_ptr<PuzzleReader> read_sudokus(std::unique_ptr<LineReader> input, const Stated& options,
                                           std::optional<GridFormat> format);

}  // namespace puzzlesat
