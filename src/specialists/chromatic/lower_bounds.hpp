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

/// A lower bound on the colours, for graphs that need many without having a large clique.
///
/// A generalised Mycielski graph has a base, layers of shadows of the base's vertices, and an apex that is
/// joined to the last layer. A shadow is joined to the shadows, one layer down, of its vertex's neighbours.
/// Starting from a clique, each such step needs one more colour (Stiebitz 1985). This takes the steps apart
/// from the outside, and returns 0 if it finds none.
int mycielski_bound(const Graph& graph, const Deadline& deadline);

}  // namespace puzzlesat::specialists
