#pragma once

#include "propagation/consistency.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

/// Strong path consistency: any two compatible values extend to every third variable.
///
/// The relation between two open variables is what their constraints allow where no other open variable takes
/// part, with AllDifferent taken pair by pair. The propagator must be at its fixpoint, and is left there.
Tightened make_path_consistent(Propagator& propagator, const Deadline& deadline);

}  // namespace puzzlesat::propagation
