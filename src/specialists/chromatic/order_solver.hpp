#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engines/sat/cadical_solver.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::specialists {

/// Asks CaDiCaL whether so many colours are enough, in the order encoding with a literal for each colour
/// beside it (Jabrayilov and Mutzel 2018).
class OrderSolver {
public:
    /// The clique gets the first colours, so it must not have more vertices than that.
    OrderSolver(const Graph& graph, int colours, std::span<const int> clique, std::uint64_t seed,
                const Resources& resources);

    /// About how many nanoseconds the constructor takes.
    static std::int64_t effort_to_load(const Graph& graph, int colours);

    /// Goes on for about `effort` nanoseconds' worth of conflicts.
    Verdict run(std::int64_t effort, const Deadline& deadline);

    /// After `solved`.
    [[nodiscard]] Colouring colouring() const;

private:
    int colours_;
    CadicalSolver solver_;
    int variables_ = 0;
    std::vector<Lit> has_colour_;  ///< Vertex by vertex.
};

}  // namespace puzzlesat::specialists
