#pragma once

#include <array>

#include "platform/instruction_set.hpp"
#include "specialists/sudoku9/packed_grid.hpp"

namespace puzzlesat::specialists {

/// The grids of a round. A processor with narrower vectors takes them in parts, so that a search with a limit
/// on its rounds gives the same result on each.
using GridLanes = std::array<PackedGrid, 512>;

/// Removes candidates from the first `used` grids, and perhaps more, by a fixed number of sweeps of singles
/// and locked candidates. What becomes of a grid depends on no other. The first of its flags that is set
/// says:
///
///     dead     it has no solution
///     moving   the last sweep still settled a cell, so another round is worth more than a guess
///     open     `cell_to_split` has several candidates: two or three, if any cell has so few
///     (none)   it is a solution
void run_round(GridLanes& grids, std::size_t used, InstructionSet instructions);

}  // namespace puzzlesat::specialists
