#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/choices.hpp"
#include "formats/graph/vertex_names.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::formats {

enum class GraphFormat : std::uint8_t {
    dimacs,
    edges,
    counted,
    adjlist,
    metis,
    mtx,
    pace,
    graph6,
    sparse6,
    dot,
    gml,
    graphml,
    json
};

/// A format's first name is the one that is printed; the others are extensions.
inline constexpr auto graph_formats = std::to_array<Choice<GraphFormat>>({
    {GraphFormat::dimacs, "dimacs"},   {GraphFormat::edges, "edges"},    {GraphFormat::counted, "counted"},
    {GraphFormat::adjlist, "adjlist"}, {GraphFormat::metis, "metis"},    {GraphFormat::mtx, "mtx"},
    {GraphFormat::pace, "pace"},       {GraphFormat::graph6, "graph6"},  {GraphFormat::sparse6, "sparse6"},
    {GraphFormat::dot, "dot"},         {GraphFormat::gml, "gml"},        {GraphFormat::graphml, "graphml"},
    {GraphFormat::json, "json"},       {GraphFormat::edges, "edgelist"}, {GraphFormat::metis, "graph"},
    {GraphFormat::pace, "gr"},         {GraphFormat::graph6, "g6"},      {GraphFormat::sparse6, "s6"},
    {GraphFormat::dot, "gv"},
});

inline constexpr std::size_t most_listed_edges = 100'000'000;

[[noreturn]] void refuse_too_many_edges(const Location& where);

/// A graph as its file lists it.
struct GraphListing {
    GraphFormat format;
    std::size_t line = 0;  ///< Where it starts, in a file of several.
    int vertex_count = 0;
    std::vector<Graph::Edge> edges = {};  ///< With the loops.
    std::vector<std::string> names = {};
    std::size_t first_loop_line = 0;
    bool has_weights = false;
    std::vector<std::string> warnings = {};
    std::string fault = {};  ///< If set, there is no graph, but others may follow.

    /// Throws InputError if there are too many.
    void add_edge(int u, int v, const LineReader& input, std::size_t at_line) {
        if (edges.size() == most_listed_edges) refuse_too_many_edges(input.at(at_line));
        edges.emplace_back(u, v);
        if (u == v && first_loop_line == 0) first_loop_line = at_line;
    }
};

/// Throws InputError unless the word is a number of vertices that a graph may have.
int read_vertex_count(std::string_view word, const Location& where);

/// From 0, for a word that counts from 1. Throws InputError.
int read_vertex_number(std::string_view word, int vertex_count, const LineReader& input, std::size_t line);

/// For formats in which each vertex has an id, and perhaps a label.
class LabelledVertices {
public:
    explicit LabelledVertices(const LineReader& input) : input_(input), ids_(input) {}

    /// Its number, whether or not it is new.
    int mention(std::string_view id, std::size_t line);

    /// Throws InputError unless it is new.
    int declare(std::string_view id, std::size_t line);

    /// Throws InputError unless it is known.
    [[nodiscard]] int find(std::string_view id, std::size_t line) const;

    void set_label(int vertex, std::string_view label);

    /// Labels are the names, unless they fail to tell vertices apart.
    void move_into(GraphListing& listing) &&;

private:
    const LineReader& input_;
    VertexNames ids_;
    std::vector<std::string> labels_;
};

/// A line that was read ahead, with the tabs round it.
struct KeptLine {
    std::string text;
    std::size_t number;
};

// The readers, each in a file of its own. They throw InputError.

/// Whether the line is such as `p edge 11 20`.
bool is_graph_header(std::string_view line);

/// DIMACS or PACE, whose header is the current line.
GraphListing list_numbered_edges(std::string_view header, LineReader& input);

GraphListing list_matrix_market(LineReader& input);

/// The lines include the blank ones.
GraphListing list_metis(std::span<const KeptLine> lines, const LineReader& input);

/// One line of graph6 or sparse6.
GraphListing list_graph6(std::string_view line, const LineReader& input);
bool is_graph6(std::string_view line);

bool is_dot_header(std::string_view head);
std::vector<GraphListing> list_dot(LineReader& input);

bool is_gml_header(std::string_view head);
std::vector<GraphListing> list_gml(LineReader& input);

std::vector<GraphListing> list_graphml(LineReader& input);
GraphListing list_node_link(LineReader& input);

}  // namespace puzzlesat::formats
