#pragma once

#include "solve/run.hpp"

namespace puzzlesat::solve {

/// `run` for a puzzle with an unbounded variable. That there is no solution, no further one or no better one
/// is the result only if no range had to be chosen for it.
Result run_in_widening_ranges(const Plan& plan, const Puzzle& puzzle, const Resources& resources,
                              const RunHooks& hooks);

}  // namespace puzzlesat::solve
