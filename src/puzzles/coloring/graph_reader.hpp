#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/coloring/graph.hpp"
#include "puzzles/kind.hpp"
#include "support/choices.hpp"

namespace puzzlesat {

inline constexpr int most_vertices = 10'000'000;

enum class GraphFormat : std::uint8_t { dimacs, edges, dot };

inline constexpr std::array<Choice<GraphFormat>, 3> graph_formats{{
    {GraphFormat::dimacs, "dimacs"},
    {GraphFormat::edges, "edges"},
    {GraphFormat::dot, "dot"},
}};

/// Reads the whole input, and notes its format and any warnings in the entry. With no format it is DOT if it
/// starts so, DIMACS if it has a `p` line, and else a list of edges between names. Loops are dropped. Throws
/// InputError.
Graph read_graph(LineReader& input, std::optional<GraphFormat> format, Entry& entry);

/// Whether an input starts as Graphviz DOT does.
bool is_dot_header(std::string_view head);

/// Whether the line is a DIMACS header such as `p edge 11 20`.
bool is_graph_header(std::string_view line);

/// A line that was read ahead.
struct KeptLine {
    std::string text;
    std::size_t number;
    bool had_tab_in_front = false;
};

/// A graph as its file lists it.
struct GraphListing {
    int vertex_count = 0;
    std::vector<Graph::Edge> edges;
    std::vector<std::string> names;
    std::size_t first_loop_line = 0;
    std::size_t loops = 0;
    bool has_weights = false;

    void add_edge(int u, int v, std::size_t line) {
        if (u != v) {
            edges.emplace_back(u, v);
        } else if (loops++ == 0) {
            first_loop_line = line;
        }
    }
};

GraphListing list_dot_edges(LineReader& input);

GraphListing list_named_edges(std::span<const KeptLine> lines, const LineReader& input,
                              std::vector<std::string>& warnings);

/// The first of these characters outside quotes.
std::size_t find_any_unquoted(std::string_view text, std::string_view characters, std::size_t from = 0);

/// Whether a comma, semicolon or tab stands outside quotes.
bool has_delimiter(std::string_view text);

/// The names between such delimiters, or else between spaces. Both throw InputError for bad quotes.
std::vector<std::string> split_names(std::string_view text, bool is_delimited, const Location& where);
std::string unquoted_name(std::string_view field, const Location& where);

/// A name as `split_names` reads it back.
std::string quoted_name(const std::string& name);

}  // namespace puzzlesat
