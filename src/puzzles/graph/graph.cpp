#include "puzzles/graph/graph.hpp"

#include <algorithm>
#include <numeric>

#include "base/csv.hpp"
#include "base/distinct.hpp"

namespace puzzlesat::puzzles {

Graph::Graph(int vertex_count, std::vector<Edge> edges, std::vector<std::string> names,
             const Deadline& deadline)
    : vertex_count_(vertex_count), edges_(std::move(edges)), names_(std::move(names)) {
    DeadlinePacer pacer(deadline);
    for (auto& [u, v] : edges_) {
        if (u > v) std::swap(u, v);
        if (u == v) loops_.push_back(u);
    }
    sort_distinct(loops_);
    if (!loops_.empty()) std::erase_if(edges_, [](const Edge& edge) { return edge.first == edge.second; });
    if (!std::ranges::is_sorted(edges_)) sort_paced(std::span(edges_), pacer);
    merge_equal_neighbours(edges_);
    neighbours_ = FlatLists<int>(vertex_count, [&](auto add) {
        for (const auto& [u, v] : edges_) {
            pacer.tick();
            add(u, v);
            add(v, u);
        }
    });
}

Graph Graph::subgraph(std::span<const int> vertices) const {
    std::vector<int> place(vertex_count_, -1);
    for (int i = 0; i < std::ssize(vertices); ++i) place[vertices[i]] = i;
    std::vector<Edge> edges;
    for (const auto& [u, v] : edges_) {
        if (place[u] >= 0 && place[v] >= 0) edges.emplace_back(place[u], place[v]);
    }
    return {static_cast<int>(vertices.size()), std::move(edges)};
}

std::vector<int> by_falling_degree(const Graph& graph) {
    std::vector<int> vertices(graph.vertex_count());
    std::iota(vertices.begin(), vertices.end(), 0);
    std::ranges::stable_sort(vertices, {}, [&](int vertex) { return -graph.degree(vertex); });
    return vertices;
}

std::string quoted_name(const std::string& name) {
    if (!name.empty() && name.find_first_of(" \t\",;:/#%+()[]{}`=") == std::string::npos) return name;
    return quoted_field(name);
}

}  // namespace puzzlesat::puzzles
