#pragma once

#include <memory>

#include "base/random.hpp"
#include "engines/local/amo_groups.hpp"
#include "engines/local/walker.hpp"

namespace puzzlesat::engines {

/// A walk of probabilities instead of values: belief propagation that feeds its own beliefs back, until each
/// variable's likeliest value makes a solution. A sweep counts as a step for each open variable.
/// The problem and the random numbers must outlive the walk. Throws Stopped as BeliefNet does.
/// It also clears the last few conflicts itself: heat-bath takes as long from such a state.
std::unique_ptr<Walker> make_reinforced_walk(AmoGroups& problem, Random& random, const Deadline& deadline);

}  // namespace puzzlesat::engines
