#pragma once

#include <vector>

#include "model/constraint_graph.hpp"

namespace puzzlesat::engines {

/// For each variable, a rank such that branching on the highest first soon cuts the model into parts: its
/// place in a minimum-degree elimination. Empty if the model has no narrow cuts. Throws Stopped.
std::vector<int> ranks_for_cutting(const ConstraintGraph& graph, const Domains& domains,
                                   const Deadline& deadline);

}  // namespace puzzlesat::engines
