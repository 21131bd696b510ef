#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "model/model.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// What is left of a graph without the vertices that can always be coloured last: those with fewer neighbours
/// than there are colours, and those whose neighbours are all neighbours of one other vertex.
class Core {
public:
    /// The whole graph must outlive it.
    Core(const Graph& whole, int colours, const Deadline& deadline);

    [[nodiscard]] const Graph& graph() const { return graph_; }

    [[nodiscard]] bool keeps_the_same_as(const Core& other) const { return kept_ == other.kept_; }

    /// The core's part of a colouring of the whole graph.
    [[nodiscard]] Colouring part_of(const Colouring& colouring) const;

    /// A colouring of the whole graph from one of the core. Its highest colour is no higher than that one's,
    /// or than the number that the core was made for.
    [[nodiscard]] Colouring extended(const Colouring& colouring) const;

private:
    const Graph* whole_;
    std::vector<int> removed_;  ///< In the order in which they can be coloured.
    std::vector<int> kept_;
    Graph graph_;
};

}  // namespace puzzlesat::specialists
