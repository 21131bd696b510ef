#pragma once

#include <vector>

#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// The image of each vertex.
using Permutation = std::vector<int>;

/// All of its members, the identity among them.
using PermutationGroup = std::vector<Permutation>;

/// A few small groups of a small graph's automorphisms, the largest first. The last is the identity alone. It
/// makes a fixed effort, and need not find all. Throws Stopped.
std::vector<PermutationGroup> small_symmetry_groups(const Graph& graph, std::size_t largest_order,
                                                    const Deadline& deadline);

}  // namespace puzzlesat::specialists
