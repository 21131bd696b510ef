#pragma once

#include <span>

#include "app/batch/reporter.hpp"

namespace puzzlesat::app {

/// Has CaDiCaL look for a solution other than the known ones, in the puzzle's own formula with no presolve.
/// If there is none, the job's proof is written or checked, and the record says so. Throws UserError if it
/// cannot be written.
Record search_with_proof(const Job& job, const Entry& entry, std::span<const Assignment> known,
                         Reporter& reporter, const Resources& resources);

}  // namespace puzzlesat::app
