#pragma once

#include <optional>
#include <vector>

#include "base/random.hpp"
#include "puzzles/grid/geometry.hpp"
#include "puzzles/grid/grid.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::generators {

/// A random valid grid, row by row, made without search. Every valid grid can come out, and all are about
/// equally likely. With a box of one row it is a Latin square.
std::vector<int> random_full_grid(Box box, Random& random);

// Ways to choose givens that need no solver.

/// So many random symbols in random cells, with no clash. It starts again whenever no cell can take a symbol,
/// and gives up after a fixed amount of work. Throws Stopped.
std::optional<std::vector<int>> scattered_givens(const HouseMap& houses, int count, Random& random,
                                                 const Deadline& deadline);

/// So many random cells of the solution.
std::vector<int> planted_givens(std::vector<int> solution, int count, Random& random);

/// The same, but no house has two givens more than another.
std::vector<int> balanced_givens(std::vector<int> solution, Box box, int count, Random& random);

/// An equivalent: its symbols renamed, its bands and stacks and the lines within them reordered, and perhaps
/// transposed.
Grid shuffled(const Grid& grid, Random& random);

}  // namespace puzzlesat::generators
