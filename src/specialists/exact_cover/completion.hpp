#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "puzzles/grid/grid.hpp"
#include "puzzles/grid/houses.hpp"
#include "specialists/exact_cover/cover_search.hpp"

namespace puzzlesat::specialists {

/// A value for each cell, row by row.
using Cells = std::vector<int>;

// Brief searches on a grid. Their limits are in steps, so each gives the same result on any machine. They
// throw Stopped.

/// The ways to fill the blanks as an exact cover: each blank cell is a group, and so is each value that a
/// house lacks. The values of `likely` are tried first. `keeps` is asked about each candidate, in their
/// order.
CoverProblem completions_of(const PartialGrid& grid, const Cells& likely,
                            const std::function<bool(int cell, int value)>& keeps);

/// False also if a second or so does not settle it. The givens must not clash.
bool has_one_solution(const Grid& grid, const Deadline& deadline);

}  // namespace puzzlesat::specialists
