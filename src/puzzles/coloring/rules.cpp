// The rules, stated directly. Answers are checked here, so nothing is shared with the model.

#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "puzzles/coloring/coloring.hpp"

namespace puzzlesat {

std::optional<std::string> Coloring::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != graph_.vertex_count()) {
        return fmt::format("the solution has {} for {} vertices", counted(solution.size(), "colour"),
                           graph_.vertex_count());
    }
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
        const int colour = solution[vertex];
        if (colour < 1)
            return fmt::format("vertex {} has no colour; colours count from 1", graph_.name(vertex));
        if (colours_ && colour > *colours_) {
            return fmt::format("vertex {} has colour {}, and there are only {}", graph_.name(vertex), colour,
                               *colours_);
        }
    }
    if (!graph_.loops().empty()) return contradiction({});
    for (const auto& [u, v] : graph_.edges()) {
        if (solution[u] != solution[v]) continue;
        return fmt::format("the neighbours {} and {} both have colour {}", graph_.name(u), graph_.name(v),
                           solution[u]);
    }
    return std::nullopt;
}

std::optional<std::string> Coloring::contradiction(const Deadline& deadline) const {
    if (!graph_.loops().empty()) {
        return fmt::format(
            "vertex {} has a loop, so it is its own neighbour; --ignore-loops leaves loops out",
            graph_.name(graph_.loops().front()));
    }
    if (!colours_ || !takes_shortcuts_ || std::ssize(clique(deadline)) <= *colours_) return std::nullopt;
    std::vector<std::string> names;
    for (const int vertex : std::set(clique().begin(), clique().begin() + *colours_ + 1))
        names.push_back(graph_.name(vertex));
    return fmt::format("these {} vertices are all neighbours: {}", names.size(), fmt::join(names, ", "));
}

int Coloring::cost(const Assignment& solution) const {
    return static_cast<int>(std::set(solution.begin(), solution.end()).size());
}

Assignment Coloring::polished(Assignment solution) const {
    std::map<int, int> renumbered;
    for (int& colour : solution)
        colour = renumbered.try_emplace(colour, static_cast<int>(renumbered.size()) + 1).first->second;
    return solution;
}

}  // namespace puzzlesat
