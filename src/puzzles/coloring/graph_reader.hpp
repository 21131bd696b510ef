#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "puzzles/coloring/graph.hpp"
#include "support/line_reader.hpp"

namespace puzzlesat {

inline constexpr int most_vertices = 10'000'000;

/// Reads the whole input: DIMACS if it has a `p` line, and else a list of edges between names. Loops are
/// dropped. Throws InputError.
Graph read_graph(LineReader& input, std::vector<std::string>& warnings);

/// Whether the line is a DIMACS header such as `p edge 11 20`.
bool is_graph_header(std::string_view line);

/// A line that was read ahead.
struct KeptLine {
    std::string text;
    std::size_t number;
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

GraphListing list_named_edges(std::span<const KeptLine> lines, const LineReader& input,
                              std::vector<std::string>& warnings);

/// Names between commas, semicolons or tabs if there are any, and else between spaces. Quotes protect all
/// those.
std::vector<std::string> split_names(std::string_view text, const Location& where);

/// A name as `split_names` reads it back.
std::string quoted_name(const std::string& name);

}  // namespace puzzlesat
