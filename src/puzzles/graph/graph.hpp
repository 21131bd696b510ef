#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "base/deadline.hpp"
#include "base/flat_lists.hpp"

namespace puzzlesat::puzzles {

/// A colour for each vertex.
using Colouring = std::vector<int>;

inline constexpr int most_vertices = 10'000'000;

/// An undirected graph, whose vertices are numbered from 0. Its loops are kept apart, and only `loops` tells
/// of them.
class Graph {
public:
    using Edge = std::pair<int, int>;

    /// Edges may repeat. With no names, vertices are called 1, 2, and so on. Throws
    /// Stopped.
    Graph(int vertex_count, std::vector<Edge> edges, std::vector<std::string> names = {},
          const Deadline& deadline = {});

    [[nodiscard]] int vertex_count() const { return vertex_count_; }

    /// Sorted, each once, with the smaller vertex first.
    [[nodiscard]] std::span<const Edge> edges() const { return edges_; }

    /// The vertices that have one, in rising order.
    [[nodiscard]] std::span<const int> loops() const { return loops_; }

    /// In rising order.
    [[nodiscard]] std::span<const int> neighbours(int vertex) const { return neighbours_[vertex]; }
    [[nodiscard]] int degree(int vertex) const { return static_cast<int>(neighbours(vertex).size()); }

    [[nodiscard]] bool has_edge(int u, int v) const { return std::ranges::binary_search(neighbours(u), v); }

    /// Its vertex i is `vertices[i]`. It has no names.
    [[nodiscard]] Graph subgraph(std::span<const int> vertices) const;

    [[nodiscard]] bool has_names() const { return !names_.empty(); }
    [[nodiscard]] std::string name(int vertex) const {
        return names_.empty() ? std::to_string(vertex + 1) : names_[vertex];
    }

private:
    int vertex_count_;
    std::vector<Edge> edges_;
    std::vector<int> loops_;
    std::vector<std::string> names_;
    FlatLists<int> neighbours_;
};

/// All vertices, those with the most neighbours first.
std::vector<int> by_falling_degree(const Graph& graph);

/// A large clique, grown greedily from as many vertices as a fixed amount of work and the deadline allow.
std::vector<int> find_clique(const Graph& graph, const Deadline& deadline = {});

/// DSATUR (Brélaz 1979): a colour from 1 for each vertex. Past the deadline, it finishes by
/// `colour_first_fit`.
Colouring colour_by_saturation(const Graph& graph, const Deadline& deadline = {});

/// Gives each of these vertices in turn the lowest colour that no neighbour has. 0 stands for none.
void colour_first_fit(const Graph& graph, std::span<const int> vertices, Colouring& colours);

/// A name as it stands in a line of other names: in quotes, unless it is a plain word.
std::string quoted_name(const std::string& name);

}  // namespace puzzlesat::puzzles
