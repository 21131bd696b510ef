#pragma once

#include "base/deadline.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// A lower bound on the colours, for graphs that need many without having a large clique.
///
/// A generalised Mycielski graph has a base, layers of shadows of the base's vertices, and an apex that is
/// joined to the last layer. A shadow is joined to the shadows, one layer down, of its vertex's neighbours.
/// Starting from a clique, each such step needs one more colour (Stiebitz 1985). This takes the steps apart
/// from the outside, and returns 0 if it finds none.
int mycielski_bound(const Graph& graph, const Deadline& deadline);

}  // namespace puzzlesat::specialists
