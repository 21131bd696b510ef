#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "base/deadline.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// Gets a clique, and returns the least size that is of interest from then on.
using CliqueVisitor = std::function<int(std::span<const int>)>;

/// Branch and bound on bit sets, with a greedy colouring as the bound (Tomita and Seki 2003; San Segundo et
/// al. 2011). It visits cliques of at least `least_size`, the largest of the graph among them. False if it
/// has spent about `effort` nanoseconds' worth of steps before the end.
bool visit_cliques(const Graph& graph, int least_size, std::int64_t effort, const Deadline& deadline,
                   const CliqueVisitor& visit);

}  // namespace puzzlesat::specialists
