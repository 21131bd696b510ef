#pragma once

#include <memory>

#include "puzzles/grid/grid_reader.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

std::unique_ptr<PuzzleReader> read_sudokus(std::unique_ptr<LineReader> input, const GridRequest& request);

}  // namespace puzzlesat
