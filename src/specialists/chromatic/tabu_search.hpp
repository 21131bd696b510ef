#pragma once

#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "model/model.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// A colour from 0 for each vertex, and how many edges join two of one colour.
struct Attempt {
    Colouring colours;
    std::int64_t conflicts = INT64_MAX;
};

/// TabuCol (Hertz and de Werra 1987). Each step recolours a vertex in conflict in the way that leaves the
/// fewest conflicts, and bars the way back for a while.
class TabuSearch {
public:
    static constexpr int most_degree = 8000;

    TabuSearch(const Graph& graph, int colours, Random& random);

    // Both return their effort in about nanoseconds.

    /// A vertex whose colour is negative gets the one that is rarest among its neighbours.
    std::int64_t start_from(const Colouring& colours);
    std::int64_t step();

    [[nodiscard]] std::int64_t steps() const { return steps_; }

    /// Since the start.
    [[nodiscard]] const Attempt& best() const { return best_; }

private:
    using Cost = std::int16_t;
    static constexpr Cost bar = 8192;
    static constexpr int lanes = 8;
    static constexpr std::size_t longest_bar = 256;

    struct Move {
        int vertex;
        int colour;
    };

    Cost* costs_of(int vertex) { return &costs_[static_cast<std::size_t>(vertex) * width_]; }
    [[nodiscard]] bool choose(Move& move);
    void recolour(Move move);
    void note_conflict(int vertex, bool is_in_conflict);

    const Graph& graph_;
    int colours_;
    int width_;  ///< The colours, rounded up to whole vectors.
    Random& random_;

    /// For each vertex and colour: the neighbours that have it, plus `bar` if the vertex has it or may not
    /// take it. So the best move is a plain minimum.
    std::vector<Cost> costs_;
    std::vector<std::vector<Move>> bars_ending_;  ///< By the step, in a ring.
    std::vector<int> in_conflict_;
    std::vector<int> place_;  ///< Of each vertex in that list, or -1.
    std::vector<int> ties_;
    Attempt now_;
    Attempt best_;
    std::int64_t steps_ = 0;
};

}  // namespace puzzlesat::specialists
