#pragma once

#include "workflows/commands.hpp"
#include "workflows/reporter.hpp"

namespace puzzlesat {

/// Solves one model, and prints solutions, separators and statistics as MiniZinc expects of a solver.
void answer_as_minizinc(const Job& job, const SolveOptions& options, const Entry& entry, Reporter& reporter);

}  // namespace puzzlesat
