#pragma once

#include <vector>

#include "base/random.hpp"
#include "puzzles/grid/geometry.hpp"

namespace puzzlesat::generators {

/// A random valid grid, row by row, made without search. Every valid grid can come out, and all are about
/// equally likely. With a box of one row it is a Latin square.
std::vector<int> random_full_grid(Box box, Random& random);

}  // namespace puzzlesat::generators
