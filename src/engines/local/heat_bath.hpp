#pragma once

#include <memory>

#include "base/random.hpp"
#include "engines/local/amo_groups.hpp"
#include "engines/local/walker.hpp"

namespace puzzlesat::engines {

/// Focused heat-bath search. A step picks a random overfull slot and a random variable in it, and draws that
/// variable's value afresh, each with the weight exp(-conflicts / T). The arguments must outlive the walk.
std::unique_ptr<Walker> make_heat_bath(AmoGroups& problem, Random& random);

}  // namespace puzzlesat::engines
