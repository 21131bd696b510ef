#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "puzzles/place.hpp"

namespace puzzlesat::specialists {

struct Placement {
    std::vector<int> columns;  ///< From 1.
    std::uint64_t steps;
};

/// Completes a board by min-conflicts, in linear time and memory. The placed queens must be sorted, and
/// not attack each other. Nothing if it gets stuck. Throws Stopped.
std::optional<Placement> place_queens(int size, std::span<const Place> placed, std::uint64_t seed,
                                      const Deadline& deadline);

}  // namespace puzzlesat::specialists
