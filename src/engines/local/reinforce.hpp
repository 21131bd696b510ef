#pragma once

#include <memory>

#include "engines/local/exclusions.hpp"
#include "engines/local/walker.hpp"
#include "support/random.hpp"

namespace puzzlesat {

/// A walk of probabilities instead of values: belief propagation that feeds its own beliefs back, until each
/// variable's likeliest value makes a solution. A sweep counts as a step for each open variable.
/// The problem and the random numbers must outlive the walk. Throws Stopped as BeliefNet does.
std::unique_ptr<Walker> make_reinforced_walk(Exclusions& problem, Random& random, const Deadline& deadline);

}  // namespace puzzlesat
