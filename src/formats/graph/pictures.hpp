#pragma once

#include "formats/format.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::formats {

std::string draw_graph_svg(const Graph& graph, const Picture& picture);
std::string draw_graph_dot(const Graph& graph, const Picture& picture);

}  // namespace puzzlesat::formats
