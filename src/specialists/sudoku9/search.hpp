#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "platform/instruction_set.hpp"
#include "specialists/sudoku9/packed_grid.hpp"

namespace puzzlesat::specialists {

struct Sudoku9Query {
    /// Singles and locked candidates can miss why a sparse grid has no solution, and then the search is
    /// hopeless. The hardest known puzzles take a few thousand rounds at most.
    static constexpr std::uint64_t usual_patience = 8192;

    /// With 1 the solution is the first in depth-first order, so it depends on its puzzle alone.
    std::optional<std::uint64_t> limit = 1;
    std::optional<std::uint64_t> most_rounds = usual_patience;  ///< For each puzzle.
    InstructionSet instructions = best_instruction_set();
};

struct Sudoku9Result {
    PackedGrid solution;  ///< If there is any.
    std::uint64_t count = 0;
    bool is_settled = false;  ///< The search ended, or the count reached the limit.
};

/// Searches many 9x9 puzzles at once, each in a lane of the processor's vectors. When there are fewer puzzles
/// than lanes, the branches of each spread over the rest.
std::vector<Sudoku9Result> search_sudoku9(std::span<const PackedGrid> puzzles, const Sudoku9Query& query,
                                          const Deadline& deadline = {});

}  // namespace puzzlesat::specialists
