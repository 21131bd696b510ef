#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::generators {

/// A classic puzzle with one solution and so many givens, by exchanging the givens of this one. Nothing if it
/// has not turned up once so many puzzles have been varied. Throws Stopped.
std::optional<ClassicCells> exchange_down_to(int givens, const ClassicCells& start, int most_varied,
                                             const Deadline& deadline);

}  // namespace puzzlesat::generators
