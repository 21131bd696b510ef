#include "app/lessons/tree_pictures.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/svg.hpp"

namespace puzzlesat::app {

namespace {

using Role = SearchTree::Role;
using Fate = SearchTree::Fate;

constexpr double label_font = 12;
constexpr double label_height = 22;

/// What follows the label's text: a word for the node's fate, and its looks.
std::string_view node_ending(const SearchTree::Node& node) {
    if (node.role == Role::pruned)
        return R"(", class="pruned", style=dashed, color=gray50, fontcolor=gray40)";
    if (node.fate == Fate::dead_end)
        return R"(\ndead end", class="dead-end", color=red, fillcolor=mistyrose)";
    if (node.fate == Fate::solution) {
        return R"(\nsolution", class="solution", color=darkgreen, fillcolor=palegreen, peripheries=2)";
    }
    return node.leads_to_solution ? R"(", class="path", color=darkgreen, fillcolor=palegreen)" : "\"";
}

std::string_view edge_looks(const SearchTree::Node& node) {
    if (node.role == Role::pruned) return " [style=dashed, color=gray50]";
    return node.leads_to_solution ? " [color=darkgreen, penwidth=3]" : "";
}

}  // namespace

TreeDrawing::TreeDrawing(const Lesson& lesson, Spot board) : lesson_(lesson), board_(board) {
    const std::vector<SearchTree::Node>& nodes = lesson.tree().nodes;
    double width = board.real();
    for (const SearchTree::Node& node : nodes) {
        if (node.role != Role::pruned)
            width =
                std::max(width, 0.55 * label_font * static_cast<double>(lesson.label(node).front().size()));
    }
    box_size_ = Spot(width + 10, label_height + (board.imag() > 0 ? board.imag() + 5 : 0));
    const Spot pitch = box_size_ + Spot(8, 26);

    // A node comes after its parent, and before all that lies to its right.
    std::vector<int> leaves(nodes.size());
    for (std::size_t i = nodes.size(); i-- > 0;) {
        if (nodes[i].role == Role::pruned) continue;
        leaves[i] = std::max(leaves[i], 1);
        if (i > 0) leaves[nodes[i].parent] += leaves[i];
    }
    std::vector<int> next_column(nodes.size());
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const int parent = nodes[i].parent;
        if (i > 0) next_column[i] = std::exchange(next_column[parent], next_column[parent] + leaves[i]);
        corners_.emplace_back((next_column[i] + (leaves[i] - 1) / 2.0) * pitch.real(),
                              i == 0 ? 0 : corners_[parent].imag() + pitch.imag());
        size_ = {leaves.front() * pitch.real(),
                 std::max(size_.imag(), corners_.back().imag() + box_size_.imag())};
    }
}

Spot TreeDrawing::board_corner(int node) const {
    return corners_[node] + Spot((box_size_ - board_).real() / 2, label_height);
}

Drawing::Items TreeDrawing::node(int index) const {
    const SearchTree::Node& node = lesson_.tree().nodes[index];
    if (node.role == Role::pruned) return {};
    const Spot top = corners_[index] + box_size_.real() / 2;
    Drawing::Items items{
        Drawing::Shape{box(index), {"", "#555555"}, "node"},
        Drawing::Lettering{{{lesson_.label(node).front(), top + Spot(0, label_height / 2)}}, label_font}};
    const Spot above = corners_[node.parent] + Spot(box_size_.real() / 2, box_size_.imag());
    if (index > 0) items.emplace_back(Drawing::Shape{Drawing::Path().through({above, top}), {"", "#555555"}});
    return items;
}

Drawing::Item TreeDrawing::fate(int index) const {
    const bool is_dead = lesson_.tree().nodes[index].fate == Fate::dead_end;
    return Drawing::Shape{box(index),
                          {.fill = is_dead ? "#e53935" : "#2e9e44", .opacity = 0.3},
                          is_dead ? "dead-end" : "solution"};
}

std::string tree_as_svg(const Lesson& lesson, std::string_view title) {
    // A node's board is as propagation left it, before the search went on to another.
    const SearchTree& tree = lesson.tree();
    std::vector<std::optional<std::size_t>> last_step(tree.nodes.size());
    for (std::size_t step = 0; step < lesson.step_count(); ++step) {
        if (tree.events[step].node == tree.events[step].node_count - 1 &&
            (tree.events[step].type != SearchEvent::Type::retreat || !last_step[tree.events[step].node]))
            last_step[tree.events[step].node] = step;
    }

    Spot board = lesson.step_count() > 0 ? lesson.picture(0, false).size : Spot();
    board *= std::clamp(80 / std::max(board.real(), 1.0), 0.45, 1.0);
    const TreeDrawing layout(lesson, board);
    Drawing drawing = layout.frame();
    std::string boards;
    for (int i = 0; i < std::ssize(tree.nodes); ++i) {
        if (tree.nodes[i].fate != Fate::inner) drawing.add(layout.fate(i));
        drawing.add_all(layout.node(i));
        if (last_step[i])
            boards += svg_inset(lesson.picture(*last_step[i], false), {layout.board_corner(i), board});
    }
    return svg_page(drawing, title, boards);
}

std::string tree_as_dot(const Lesson& lesson, std::string_view title) {
    const SearchTree& tree = lesson.tree();
    std::string text = fmt::format(R"(digraph search {{
  graph [label="{}{}", labelloc=t, ordering=out];
  node [shape=box, style=filled, fillcolor=white];
)",
                                   escape_dot(title), tree.truncated ? " (truncated at the node limit)" : "");
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        const SearchTree::Node& node = tree.nodes[i];
        std::vector<std::string> lines = lesson.label(node);
        for (std::string& line : lines) line = escape_dot(line);
        text += fmt::format("  n{} [label=\"{}{}];\n", i, fmt::join(lines, "\\n"), node_ending(node));
        if (i > 0) text += fmt::format("  n{} -> n{}{};\n", node.parent, i, edge_looks(node));
    }
    return text + "}\n";
}

}  // namespace puzzlesat::app
