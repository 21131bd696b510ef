#pragma once

#include <memory>

#include "specialists/chromatic/automorphisms.hpp"
#include "specialists/chromatic/set_partition.hpp"

namespace puzzlesat::specialists {

/// Colours a small graph class by class, where each vertex is in a clique that needs all the colours, as on a
/// board or in a design. A class is then a *transversal*: it has one vertex of each such clique. This lists
/// them all, and looks for a partition into some (Parker 1963). It first tries those partitions that a
/// symmetry of the graph keeps, since they are far fewer (Kramer and Mesner 1976).
class ClassCover {
public:
    /// Null for any other graph. The graph must outlive it. Throws Stopped.
    static std::unique_ptr<ClassCover> start(const Graph& graph, int colours, const Deadline& deadline);

    ClassCover(const Graph& graph, int colours, std::vector<WideSet> cliques);

    /// Goes on for about `effort` nanoseconds' worth of steps; or not at all, once it has met too many
    /// transversals. Throws Stopped.
    Verdict run(std::int64_t effort, const Deadline& deadline);

    /// After `solved`.
    [[nodiscard]] const Colouring& colouring() const { return colouring_; }

private:
    /// On the way to a transversal.
    struct Prefix {
        WideSet chosen;
        WideSet free;     ///< Joined to none of those.
        WideSet untried;  ///< In the clique that it meets next.
    };

    /// The partitions that one group keeps. Their elements are its orbits of vertices.
    struct Quotient {
        PermutationGroup group;
        std::vector<int> orbit_of = {};
        std::optional<SetPartition> search = std::nullopt;
    };

    // Each takes off the effort that it spends.
    void open(const WideSet& chosen, const WideSet& free, std::int64_t& effort);
    void list_transversals(std::int64_t& effort);
    Verdict search(Quotient& quotient, std::int64_t& effort);

    /// The orbits that the transversal meets; nothing if an image overlaps it in part.
    static std::optional<WideSet> orbits_of(const WideSet& transversal, const Quotient& quotient);
    void colour_by(const Quotient& quotient);

    const Graph& graph_;
    int colours_;
    std::vector<WideSet> cliques_;
    std::vector<WideSet> closed_neighbours_;
    std::vector<Prefix> prefixes_;
    std::vector<WideSet> transversals_;
    std::vector<Quotient> quotients_;  ///< Those not yet exhausted. The last has the identity alone.
    std::size_t turn_ = 0;
    std::int64_t credit_ = 0;
    Colouring colouring_;
};

}  // namespace puzzlesat::specialists
