#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/output/record.hpp"
#include "base/text.hpp"

namespace puzzlesat::app {

namespace {

using Role = SearchTree::Role;
using Fate = SearchTree::Fate;

std::string value_list(std::span<const Value> values) {
    constexpr std::size_t most_shown = 9;
    if (values.size() <= most_shown) return fmt::format("{}", fmt::join(values, " "));
    return fmt::format("{} and {} more", fmt::join(values.first(most_shown - 1), " "),
                       values.size() - most_shown + 1);
}

std::string label(const SearchTree::Node& node, const Kind& kind, const Puzzle& puzzle) {
    if (node.role == Role::root) return "start";
    if (node.role == Role::restart) return "restart";
    if (node.role == Role::beyond) return "...";
    const auto [x, relation, value] = node.condition;
    const std::string name =
        escape_dot(x.index < puzzle.variable_count() ? kind.format.writer.label(puzzle, x)
                                                     : fmt::format("aux{}", x.index));
    if (node.role == Role::pruned) return fmt::format(R"({}: {}\npruned)", name, value_list(node.values));
    constexpr std::array signs{"=", "!=", "<=", ">"};
    return fmt::format("{} {} {}", name, signs[static_cast<std::size_t>(relation)], value);
}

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

void write_dot(TextSink& out, const SearchTree& tree, const Kind& kind, const Entry& entry) {
    out.write(fmt::format(R"(digraph search {{
  graph [label="{}{}", labelloc=t, ordering=out];
  node [shape=box, style=filled, fillcolor=white];
)",
                          escape_dot(entry.where.to_string()),
                          tree.truncated ? " (truncated at the node limit)" : ""));
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        const SearchTree::Node& node = tree.nodes[i];
        out.write(
            fmt::format("  n{} [label=\"{}{}];\n", i, label(node, kind, *entry.puzzle), node_ending(node)));
        if (i > 0) out.write(fmt::format("  n{} -> n{}{};\n", node.parent, i, edge_looks(node)));
    }
    out.write("}\n");
}

}  // namespace puzzlesat::app
