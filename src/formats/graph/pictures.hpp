#pragma once

#include "formats/drawing.hpp"
#include "formats/format.hpp"
#include "puzzles/graph/graph.hpp"

namespace puzzlesat::formats {

Drawing paint_graph(const Graph& graph, const Picture& picture);
std::string draw_graph_dot(const Graph& graph, const Picture& picture);

}  // namespace puzzlesat::formats
