#include <algorithm>
#include <cstdint>
#include <vector>

#include "specialists/chromatic/lower_bounds.hpp"

namespace puzzlesat::specialists {

namespace {

/// Finds a base for one apex. The layers are the vertices at each distance from the apex, and the base lies
/// in the first layer beyond its neighbours that has an edge.
class BaseFinder {
public:
    BaseFinder(const Graph& graph, int apex, std::int64_t& probes_left, const Deadline& deadline)
        : graph_(graph),
          distance_(graph.vertex_count(), -1),
          layer_{apex},
          probes_left_(probes_left),
          pacer_(deadline) {
        distance_[apex] = 0;
        while (!layer_.empty() && (depth_ < 2 || !has_inner_edge())) step_outward();
    }

    Graph base() {
        const Graph layer = graph_.subgraph(layer_);
        std::vector<int> shadows = layer_;
        for (int depth = depth_ - 1; depth > 0; --depth) {
            std::vector<int> next(shadows.size(), none);
            for (int vertex = 0; vertex < layer.vertex_count(); ++vertex) {
                if (shadows[vertex] == none) continue;
                next[vertex] = find_shadow(layer.neighbours(vertex), shadows, depth);
                if (next[vertex] == none) shadows[vertex] = none;
            }
            shadows = std::move(next);
            probes_left_ -= layer.vertex_count();
            if (probes_left_ <= 0) return {0, {}};
        }
        std::vector<int> kept;
        for (int vertex = 0; vertex < layer.vertex_count(); ++vertex) {
            if (shadows[vertex] != none) kept.push_back(vertex);
        }
        return layer.subgraph(kept);
    }

private:
    static constexpr int none = -1;

    void step_outward() {
        std::vector<int> next;
        ++depth_;
        for (const int vertex : layer_) {
            pacer_.tick();
            for (const int neighbour : graph_.neighbours(vertex)) {
                if (distance_[neighbour] >= 0) continue;
                distance_[neighbour] = depth_;
                next.push_back(neighbour);
            }
        }
        layer_ = std::move(next);
    }

    [[nodiscard]] bool has_inner_edge() const {
        return std::ranges::any_of(layer_, [&](int vertex) {
            return std::ranges::any_of(graph_.neighbours(vertex),
                                       [&](int neighbour) { return distance_[neighbour] == depth_; });
        });
    }

    /// A vertex at that depth that is joined to the shadows of all these neighbours that still have one.
    int find_shadow(std::span<const int> neighbours, const std::vector<int>& shadows, int depth) {
        pacer_.tick();
        std::vector<int> wanted;
        for (const int neighbour : neighbours) {
            if (shadows[neighbour] != none) wanted.push_back(shadows[neighbour]);
        }
        if (wanted.empty() || probes_left_ <= 0) return none;
        const int rarest = std::ranges::min(wanted, {}, [&](int vertex) { return graph_.degree(vertex); });
        probes_left_ -= std::ssize(neighbours) + graph_.degree(rarest);
        for (const int candidate : graph_.neighbours(rarest)) {
            const auto is_joined = [&](int vertex) {
                --probes_left_;
                return graph_.has_edge(candidate, vertex);
            };
            if (distance_[candidate] == depth && std::ranges::all_of(wanted, is_joined)) return candidate;
        }
        return none;
    }

    const Graph& graph_;
    std::vector<int> distance_;
    std::vector<int> layer_;
    int depth_ = 0;
    std::int64_t& probes_left_;
    DeadlinePacer pacer_;
};

/// An apex has a neighbour for each vertex of its base, so the highest degrees are tried.
int bound_by_bases(const Graph& graph, std::int64_t& probes_left, const Deadline& deadline) {
    constexpr std::size_t most_apexes = 3;
    constexpr int probes_for_a_start = 1000;
    std::vector<int> apexes = by_falling_degree(graph);
    apexes.resize(std::min(apexes.size(), most_apexes));
    int bound = 0;
    for (const int apex : apexes) {
        if (probes_left <= 0) break;
        const Graph base = BaseFinder(graph, apex, probes_left, deadline).base();
        probes_left -= probes_for_a_start + 4 * std::ssize(graph.edges());
        if (base.edges().empty()) continue;
        const auto clique = static_cast<int>(find_clique(base, deadline).size());
        bound = std::max(bound, 1 + std::max(clique, bound_by_bases(base, probes_left, deadline)));
    }
    return bound;
}

}  // namespace

int mycielski_bound(const Graph& graph, const Deadline& deadline) {
    std::int64_t probes_left = 2'000'000 + 40 * std::ssize(graph.edges());
    return bound_by_bases(graph, probes_left, deadline);
}

}  // namespace puzzlesat::specialists
