#include <algorithm>
#include <cstdint>

#include "puzzles/coloring/graph.hpp"

namespace puzzlesat {

namespace {

/// Grows cliques by the candidate that keeps most of the other candidates.
class CliqueGrower {
public:
    explicit CliqueGrower(const Graph& graph)
        : graph_(graph), links_(graph.vertex_count()), mark_(graph.vertex_count(), -1) {}

    [[nodiscard]] std::int64_t work() const { return work_; }

    /// It stops short once it cannot beat a clique of this size.
    std::vector<int> grow(int start, std::size_t to_beat) {
        std::vector<int> clique{start};
        std::vector<int> candidates(graph_.neighbours(start).begin(), graph_.neighbours(start).end());
        std::erase_if(candidates, [&](int vertex) { return graph_.neighbours(vertex).size() < to_beat; });
        for (const int vertex : candidates) links_[vertex] = 0;
        for (const int vertex : candidates) add_links(vertex, 1);

        while (!candidates.empty() && clique.size() + candidates.size() > to_beat) {
            const int chosen =
                *std::ranges::max_element(candidates, {}, [&](int vertex) { return links_[vertex]; });
            clique.push_back(chosen);
            for (const int vertex : graph_.neighbours(chosen)) mark_[vertex] = chosen;
            std::erase_if(candidates, [&](int vertex) {
                if (mark_[vertex] != chosen) add_links(vertex, -1);
                return mark_[vertex] != chosen;
            });
        }
        return clique;
    }

private:
    void add_links(int vertex, int change) {
        for (const int neighbour : graph_.neighbours(vertex)) links_[neighbour] += change;
        work_ += graph_.degree(vertex);
    }

    const Graph& graph_;
    std::vector<int> links_;  ///< For a candidate: how many of its neighbours are candidates.
    std::vector<int> mark_;   ///< The last chosen vertex that had this one as a neighbour.
    std::int64_t work_ = 0;
};

}  // namespace

std::vector<int> find_clique(const Graph& graph, const Deadline& deadline) {
    constexpr std::int64_t most_work = 50'000'000;
    if (deadline.expired()) return {0};
    CliqueGrower grower(graph);
    std::vector<int> best;
    for (const int start : by_falling_degree(graph)) {
        if (grower.work() > most_work || graph.neighbours(start).size() < best.size()) break;
        if (std::vector<int> clique = grower.grow(start, best.size()); clique.size() > best.size())
            best = std::move(clique);
        if (deadline.expired()) break;
    }
    return best;
}

}  // namespace puzzlesat
