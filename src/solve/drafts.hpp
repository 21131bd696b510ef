#pragma once

#include "engines/config.hpp"
#include "platform/executor.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::solve {

// What a setter asks of a draft. These throw Stopped.

/// For each of the puzzle's variables, just the values that it has in some solution. Nothing if there is
/// none.
std::optional<Domains> true_candidates(const Puzzle& puzzle, const Config& config,
                                       const Resources& resources);

/// The givens that would leave a draft the fewest solutions.
struct Suggestions {
    std::vector<Condition> givens = {};
    std::uint64_t solutions_left = 0;  ///< By any one of them; or with `is_lower_bound`, at least so many.
    bool is_lower_bound = false;
    /// False if there were too many solutions to try every given. Those that make it unique are never missed.
    bool is_best = true;
};

/// The draft must have several solutions.
Suggestions suggest_givens(const Puzzle& puzzle, const Config& config, const Resources& resources);

}  // namespace puzzlesat::solve
