#include "specialists/chromatic/core.hpp"

#include <algorithm>
#include <cstdint>

namespace puzzlesat::specialists {

namespace {

class Peeling {
public:
    Peeling(const Graph& graph, int colours, const Deadline& deadline)
        : graph_(graph),
          colours_(colours),
          degree_(graph.vertex_count()),
          is_gone_(graph.vertex_count()),
          probes_left_(20'000'000 + 8 * std::ssize(graph.edges())),
          pacer_(deadline) {
        for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) degree_[vertex] = graph.degree(vertex);
    }

    /// The vertices that can go, the last to go first.
    std::vector<int> run() {
        for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
            if (!is_gone_[vertex] && degree_[vertex] < colours_) remove(vertex);
        }
        std::size_t before = 0;
        do {
            before = removed_.size();
            for (int vertex = 0; vertex < graph_.vertex_count() && --probes_left_ > 0; ++vertex) {
                if (!is_gone_[vertex] && is_dominated(vertex)) remove(vertex);
            }
        } while (removed_.size() > before);
        return {removed_.rbegin(), removed_.rend()};
    }

private:
    /// With all vertices that this leaves with too few neighbours.
    void remove(int first) {
        is_gone_[first] = true;
        removed_.push_back(first);
        for (std::size_t next = removed_.size() - 1; next < removed_.size(); ++next) {
            pacer_.tick();
            for (const int neighbour : graph_.neighbours(removed_[next])) {
                if (is_gone_[neighbour] || --degree_[neighbour] >= colours_) continue;
                is_gone_[neighbour] = true;
                removed_.push_back(neighbour);
            }
        }
    }

    bool is_dominated(int vertex) {
        pacer_.tick();
        near_.clear();
        std::ranges::copy_if(graph_.neighbours(vertex), std::back_inserter(near_),
                             [&](int neighbour) { return !is_gone_[neighbour]; });
        const int rarest = std::ranges::min(near_, {}, [&](int neighbour) { return degree_[neighbour]; });
        probes_left_ -= graph_.degree(vertex) + graph_.degree(rarest);
        return std::ranges::any_of(graph_.neighbours(rarest), [&](int other) {
            if (other == vertex || is_gone_[other] || degree_[other] < degree_[vertex]) return false;
            return std::ranges::all_of(near_, [&](int neighbour) {
                --probes_left_;
                return neighbour == rarest || graph_.has_edge(other, neighbour);
            });
        });
    }

    const Graph& graph_;
    int colours_;
    std::vector<int> degree_;  ///< Among the vertices that are left.
    std::vector<bool> is_gone_;
    std::vector<int> removed_;
    std::vector<int> near_;
    std::int64_t probes_left_;  ///< The search for dominated vertices could take cubic time.
    DeadlinePacer pacer_;
};

std::vector<int> all_but(const std::vector<int>& removed, int vertex_count) {
    std::vector<bool> is_gone(vertex_count);
    for (const int vertex : removed) is_gone[vertex] = true;
    std::vector<int> kept;
    for (int vertex = 0; vertex < vertex_count; ++vertex) {
        if (!is_gone[vertex]) kept.push_back(vertex);
    }
    return kept;
}

}  // namespace

Core::Core(const Graph& whole, int colours, const Deadline& deadline)
    : whole_(&whole),
      removed_(Peeling(whole, std::max(colours, 1), deadline).run()),
      kept_(all_but(removed_, whole.vertex_count())),
      graph_(whole.subgraph(kept_)) {}

Colouring Core::part_of(const Colouring& colouring) const {
    Colouring part(kept_.size());
    std::ranges::transform(kept_, part.begin(), [&](int vertex) { return colouring[vertex]; });
    return part;
}

Colouring Core::extended(const Colouring& colouring) const {
    Colouring colours(whole_->vertex_count());
    for (std::size_t i = 0; i < kept_.size(); ++i) colours[kept_[i]] = colouring[i];
    colour_first_fit(*whole_, removed_, colours);
    return colours;
}

}  // namespace puzzlesat::specialists
