#include <map>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/coloring/coloring.hpp"
#include "puzzles/coloring/formats/names.hpp"
#include "puzzles/common/reading.hpp"

namespace puzzlesat {

namespace {

std::string colour_classes(const Graph& graph, const Assignment& solution) {
    std::map<int, std::string> members;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        members[solution[vertex]] += ' ' + quoted_name(graph.name(vertex));
    }
    std::string text;
    for (const auto& [colour, names] : members) text += fmt::format("colour {}:{}\n", colour, names);
    return text;
}

/// A line for each vertex, with all its neighbours or only the later ones.
std::string neighbour_lists(const Graph& graph, bool both_ways) {
    std::string text;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        text += quoted_name(graph.name(vertex)) + ':';
        if (std::ranges::binary_search(graph.loops(), vertex)) text += ' ' + quoted_name(graph.name(vertex));
        for (const int neighbour : graph.neighbours(vertex)) {
            if (both_ways || neighbour > vertex) text += ' ' + quoted_name(graph.name(neighbour));
        }
        text += '\n';
    }
    return text;
}

Json names_of_vertices(const Graph& graph) {
    Json names = Json::array();
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) names.push_back(graph.name(vertex));
    return names;
}

}  // namespace

std::string Coloring::draw(const Picture& picture) const {
    if (picture.form == Form::svg) return draw_graph_svg(graph_, picture);
    if (picture.form == Form::dot) return draw_graph_dot(graph_, picture);
    if (picture.solution != nullptr) {
        return picture.form == Form::line ? fmt::format("{}\n", fmt::join(*picture.solution, " "))
                                          : colour_classes(graph_, *picture.solution);
    }
    if (picture.form == Form::line) return fold_lines(neighbour_lists(graph_, false));
    if (picture.form == Form::archive) return neighbour_lists(graph_, false);
    return fmt::format("# vertices: {}, edges: {}\n{}", graph_.vertex_count(),
                       graph_.edges().size() + graph_.loops().size(), neighbour_lists(graph_, true));
}

void Coloring::describe(Json& object) const {
    object["n"] = graph_.vertex_count();
    object["vertices"] = names_of_vertices(graph_);
    Json& edges = object["edges"] = Json::array();
    for (const auto& [u, v] : graph_.edges()) edges.push_back({u + 1, v + 1});
    for (const int vertex : graph_.loops()) edges.push_back({vertex + 1, vertex + 1});
}

void Coloring::describe_solution(Json& object, const Assignment& solution) const {
    object["solution"] = solution;
    object["colors"] = cost(solution);
    if (graph_.has_names()) object["vertices"] = names_of_vertices(graph_);
}

}  // namespace puzzlesat
