#pragma once

#include <span>

#include "platform/instruction_set.hpp"
#include "specialists/sudoku9/packed_grid.hpp"

namespace puzzlesat::specialists {

/// How many grids a round takes. With fewer it is no quicker.
constexpr int lane_count(InstructionSet instructions) {
    return instructions == InstructionSet::portable ? 128 : 256;
}

/// Removes candidates from `lane_count` grids at once, by a fixed number of sweeps of singles and locked
/// candidates. What becomes of a grid depends on no other. The first of its flags that is set says:
///
///     dead     it has no solution
///     moving   the last sweep still settled a cell, so another round is worth more than a guess
///     open     `cell_to_split` has several candidates: two or three, if any cell has so few
///     (none)   it is a solution
void run_round(std::span<PackedGrid> grids, InstructionSet instructions);

}  // namespace puzzlesat::specialists
