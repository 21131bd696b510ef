#pragma once

#include "engines/search.hpp"
#include "solve/run.hpp"

namespace puzzlesat::solve {

/// Visits the solutions of the puzzle's model, for a count or a list. Where only their number is wanted and
/// they turn out to be many, counting by components takes turns with that, and whichever ends first has the
/// answer. Each solution stands for `orbit` of the puzzle's. It sets the result's count.
SearchReport enumerate(const Plan& plan, const Puzzle& puzzle, const Model& model, int orbit,
                       const Resources& resources, const RunHooks& hooks, Result& result);

}  // namespace puzzlesat::solve
