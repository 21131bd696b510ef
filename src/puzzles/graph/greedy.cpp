// Greedy cliques and colourings, which bound the chromatic number.
#include <algorithm>
#include <cstdint>
#include <queue>
#include <tuple>

#include "puzzles/graph/graph.hpp"

namespace puzzlesat::puzzles {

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

Colouring colour_by_saturation(const Graph& graph, const Deadline& deadline) {
    std::vector<int> colours(graph.vertex_count());
    std::vector<std::vector<int>> seen(colours.size());  // The colours of its neighbours, rising.

    // A vertex is queued again whenever it sees a new colour, and its newest entry comes out first.
    std::priority_queue<std::tuple<std::size_t, int, int>> queue;
    const auto enqueue = [&](int vertex) {
        queue.emplace(seen[vertex].size(), graph.degree(vertex), -vertex);
    };
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) enqueue(vertex);
    for (unsigned turn = 1; !queue.empty() && (turn % 4096 != 0 || !deadline.expired()); ++turn) {
        const int vertex = -std::get<2>(queue.top());
        queue.pop();
        if (colours[vertex] != 0) continue;
        int colour = 1;
        while (colour <= std::ssize(seen[vertex]) && seen[vertex][colour - 1] == colour) ++colour;
        colours[vertex] = colour;
        for (const int neighbour : graph.neighbours(vertex)) {
            std::vector<int>& near = seen[neighbour];
            const auto place = std::ranges::lower_bound(near, colour);
            if (colours[neighbour] != 0 || (place != near.end() && *place == colour)) continue;
            near.insert(place, colour);
            enqueue(neighbour);
        }
    }

    std::vector<int> rest;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        if (colours[vertex] == 0) rest.push_back(vertex);
    }
    colour_first_fit(graph, rest, colours);
    return colours;
}

void colour_first_fit(const Graph& graph, std::span<const int> vertices, Colouring& colours) {
    std::vector<bool> is_near;
    for (const int vertex : vertices) {
        is_near.assign(graph.degree(vertex) + 2, false);
        for (const int neighbour : graph.neighbours(vertex)) {
            if (colours[neighbour] < std::ssize(is_near)) is_near[colours[neighbour]] = true;
        }
        colours[vertex] = 1;
        while (is_near[colours[vertex]]) ++colours[vertex];
    }
}

}  // namespace puzzlesat::puzzles
