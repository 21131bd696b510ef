#include "formats/graph/pictures.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::formats {

namespace {

/// Light colours whose hues step by the golden angle, so that the first few lie far apart.
std::string fill_of(Value value) {
    if (value == 0) return "#ffffff";
    const auto colour = static_cast<int>(value - 1);
    const double hue = colour * std::numbers::pi * (3 - std::sqrt(5.0));
    const auto channel = [&](int third) {
        return std::lround(195 - 12 * (colour / 5 % 3) +
                           60 * std::cos(hue - third * 2 * std::numbers::pi / 3));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(1), channel(2));
}

std::string fill_of(const Assignment* solution, int vertex) {
    return fill_of(solution == nullptr ? 0 : (*solution)[vertex]);
}

/// A row of numbered dots above each vertex that has no colour yet.
void add_colour_dots(const Picture& picture, std::span<const Spot> points, Drawing& drawing) {
    constexpr double dot = 6.5;
    Drawing::Lettering numbers{{}, 9};
    const auto spot_of = [&](Var x, Value colour) {
        const ValueRange room = picture.candidates->room(x);
        return points[x.index] +
               Spot(2.2 * dot * (static_cast<double>(colour) - (room.low + room.high) / 2.0), -28);
    };
    for (int vertex = 0; vertex < std::ssize(points); ++vertex) {
        if (picture.solution != nullptr && (*picture.solution)[vertex] != 0) continue;
        picture.candidates->for_each(Var{vertex}, [&](Value colour) {
            drawing.add(
                Drawing::Shape{Drawing::Circle{spot_of(Var{vertex}, colour), dot}, {fill_of(colour)}});
            numbers.words.push_back({std::to_string(colour), spot_of(Var{vertex}, colour)});
        });
    }
    drawing.add(std::move(numbers));
    if (picture.step == nullptr) return;
    for (const Condition& gone : picture.step->removed) {
        const Spot middle = spot_of(gone.var, gone.value);
        drawing.add(
            Drawing::Shape{Drawing::Path().through({middle - Spot(dot, -dot), middle + Spot(dot, -dot)}),
                           {"", "#c62828", 2},
                           "removed"});
    }
}

/// In the order of the premises.
std::vector<Graph::Edge> edges_then_loops(const Graph& graph) {
    std::vector<Graph::Edge> edges(graph.edges().begin(), graph.edges().end());
    for (const int vertex : graph.loops()) edges.emplace_back(vertex, vertex);
    return edges;
}

/// One round of Fruchterman and Reingold's springs, with edges of about unit length.
void relax(const Graph& graph, double reach, std::vector<Spot>& points) {
    const double slack = std::max(1.0, static_cast<double>(graph.edges().size()) / graph.vertex_count());
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        Spot force = -0.5 * points[vertex];  // Keeps separate parts near.
        for (const Spot& other : points)
            force += (points[vertex] - other) / (std::norm(points[vertex] - other) + 1e-6);
        for (const int neighbour : graph.neighbours(vertex)) {
            const Spot edge = points[neighbour] - points[vertex];
            force += edge * std::sqrt(std::norm(edge)) / slack;
        }
        points[vertex] += force * (reach / std::max(std::abs(force), 1.0));
    }
}

/// A place for each vertex in the unit square: by springs, or for a large graph on a spiral.
std::vector<Spot> lay_out(const Graph& graph) {
    constexpr int most_on_springs = 600;
    constexpr int rounds = 300;
    std::vector<Spot> points(graph.vertex_count());
    for (int i = 0; i < std::ssize(points); ++i) points[i] = std::polar(std::sqrt(i + 0.5), 2.39996 * i);
    for (int round = 0; round < rounds && graph.vertex_count() <= most_on_springs; ++round) {
        relax(graph, 0.5 * (rounds - round) / rounds, points);
    }
    const auto [left, right] = std::ranges::minmax(points, {}, [](Spot point) { return point.real(); });
    const auto [top, bottom] = std::ranges::minmax(points, {}, [](Spot point) { return point.imag(); });
    const Spot middle((left + right).real() / 2, (top + bottom).imag() / 2);
    const double span = std::max({(right - left).real(), (bottom - top).imag(), 1.0});
    for (Spot& point : points) point = (point - middle) / span + Spot(0.5, 0.5);
    return points;
}

}  // namespace

Drawing paint_graph(const Graph& graph, const Picture& picture) {
    constexpr double radius = 16;
    constexpr double font_size = 13;
    constexpr double border = 70;  // Room for long names.
    const double inner = 130 * std::sqrt(graph.vertex_count());
    std::vector<Spot> points =
        picture.layout != nullptr && !picture.layout->empty() ? *picture.layout : lay_out(graph);
    if (picture.layout != nullptr) *picture.layout = points;
    for (Spot& point : points) point = point * inner + Spot(border, border);

    const auto add_edge = [&](Graph::Edge edge, Drawing::Path& path) {
        const auto [from, to] = std::pair(points[edge.first], points[edge.second]);
        edge.first == edge.second ? path.curve(from, from + Spot(-40, -50), from + Spot(40, -50), from)
                                  : path.through({from, to});
    };
    const std::vector<Graph::Edge> edges = edges_then_loops(graph);
    const double side = std::floor(inner + 2 * border);
    Drawing drawing{{}, {side, side}};
    const Drawing::Paint marker{"", highlight_colour, 7};
    Drawing::Path marked;
    for (const int edge : picture.marked_premises) add_edge(edges[edge], marked);
    if (!marked.verbs.empty()) drawing.add(Drawing::Shape{std::move(marked), marker, "marked"});
    for (const Var x : picture.step != nullptr ? picture.step->cells : picture.marked_variables)
        drawing.add(Drawing::Shape{Drawing::Circle{points[x.index], radius + 3}, marker, "marked"});
    Drawing::Path lines;
    for (const Graph::Edge& edge : edges) add_edge(edge, lines);
    drawing.add(Drawing::Shape{std::move(lines), {"", "#777777"}});
    Drawing::Lettering names{{}, font_size};
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        drawing.add(Drawing::Shape{Drawing::Circle{points[vertex], radius},
                                   {fill_of(picture.solution, vertex), "#000000"}});
        const bool fits = graph.name(vertex).size() <= 3;
        names.words.push_back(
            {std::string(graph.name(vertex)), points[vertex] + Spot(0, fits ? 0 : radius + font_size)});
    }
    drawing.add(std::move(names));
    if (picture.candidates != nullptr) add_colour_dots(picture, points, drawing);
    return drawing;
}

std::string draw_graph_dot(const Graph& graph, const Picture& picture) {
    const Assignment* const solution = picture.solution;
    const std::string highlight = fmt::format("color=\"{}\", penwidth=4", highlight_colour);
    std::string text = fmt::format("graph coloring {{\n  graph [label=\"{}\"];\n  node [style=filled];\n",
                                   escape_dot(picture.title));
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        std::string colour =
            solution == nullptr ? "" : fmt::format(", class=\"colour-{}\"", (*solution)[vertex]);
        if (std::ranges::binary_search(picture.marked_variables, Var{vertex})) colour += ", " + highlight;
        text += fmt::format("  {} [label=\"{}\", fillcolor=\"{}\"{}];\n", vertex + 1,
                            escape_dot(graph.name(vertex)), fill_of(solution, vertex), colour);
    }
    const std::vector<Graph::Edge> edges = edges_then_loops(graph);
    for (int edge = 0; edge < std::ssize(edges); ++edge) {
        const auto [u, v] = edges[edge];
        const bool is_marked = std::ranges::binary_search(picture.marked_premises, edge);
        text +=
            fmt::format("  {} -- {}{};\n", u + 1, v + 1, is_marked ? fmt::format(" [{}]", highlight) : "");
    }
    return text + "}\n";
}

}  // namespace puzzlesat::formats
