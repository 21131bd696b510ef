#include "puzzles/graph/coloring.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat::puzzles {

const std::vector<int>& Coloring::clique(const Deadline& deadline) const {
    if (clique_.empty()) clique_ = find_clique(graph_, deadline);
    return clique_;
}

const Colouring& Coloring::greedy_colouring(const Deadline& deadline) const {
    if (greedy_colouring_.empty()) greedy_colouring_ = colour_by_saturation(graph_, deadline);
    return greedy_colouring_;
}

/// Without a number, only colourings that beat the greedy one are of interest. Without that, one colour more
/// than the largest degree is always enough.
int Coloring::colours_to_try(bool takes_shortcuts, const Deadline& deadline) const {
    if (colours_) return *colours_;
    if (takes_shortcuts) return static_cast<int>(cost(as_assignment(greedy_colouring(deadline)))) - 1;
    int largest_degree = 0;
    for (int vertex = 0; vertex < variable_count(); ++vertex)
        largest_degree = std::max(largest_degree, graph_.degree(vertex));
    return largest_degree + 1;
}

Model Coloring::model(const ModelRequest& request) const {
    constexpr std::int64_t most_candidates = std::int64_t{1} << 32U;
    if (!colours_ && request.use != Use::solve)
        throw Refusal("this needs a number of colours: pass --colors K");
    const bool takes_shortcuts = request.takes_shortcuts && graph_.loops().empty();
    const int colours = colours_to_try(takes_shortcuts, request.deadline);
    if (std::int64_t{colours} * variable_count() > most_candidates) {
        throw Refusal(fmt::format("{} colours for each of {} vertices are too many for a model", colours,
                                  variable_count()));
    }

    Model model;
    const int fewest =
        !colours_ && graph_.loops().empty() ? static_cast<int>(clique(request.deadline).size()) : 1;
    if (colours < fewest) {
        model.minimise(model.add_variable(colours + 1, colours));
        return model;
    }
    model.reserve(graph_.edges().size() + variable_count() + std::min(colours, variable_count()));
    DeadlinePacer pacer(request.deadline);
    for (int vertex = 0; vertex < variable_count(); ++vertex, pacer.tick()) model.add_variable(1, colours);
    for (const auto& [u, v] : graph_.edges()) {
        pacer.tick();
        model.add({NotEqual{{Var{u}}, {Var{v}}}});
    }
    for (const int vertex : graph_.loops()) model.add({NotEqual{{Var{vertex}}, {Var{vertex}}}});
    if (request.use == Use::solve && takes_shortcuts)
        order_colours(colours, Relation::equal, model, request.deadline);
    if (request.use == Use::refute) order_colours(colours, Relation::at_most, model, request.deadline);
    if (colours_) return model;

    const Var highest = model.add_variable(fewest, colours);
    for (int vertex = 0; vertex < variable_count(); ++vertex, pacer.tick())
        model.add({Linear{{{1, Var{vertex}}, {-1, highest}}, Comparison::at_most, 0}});
    model.minimise(highest);
    return model;
}

void Coloring::break_symmetry(Model& model, const Deadline& deadline) const {
    if (graph_.loops().empty() && variable_count() > 0 && colours_ > 0)
        order_colours(*colours_, Relation::equal, model, deadline);
}

/// Any colouring can be renumbered so that colours first appear in order, along the clique and then the other
/// vertices by degree. Then the k-th of those has a colour up to k, and in the clique exactly k as long as
/// it keeps its edges.
void Coloring::order_colours(int colours, Relation in_clique, Model& model, const Deadline& deadline) const {
    int place = 0;
    for (const int vertex : clique(deadline)) {
        if (++place <= colours) model.add({Clause{{{Var{vertex}, in_clique, place}}}});
    }
    for (const int vertex : by_falling_degree(graph_)) {
        if (place + 1 >= colours) break;
        if (std::ranges::count(clique(), vertex) == 0)
            model.add({Clause{{{Var{vertex}, Relation::at_most, ++place}}}});
    }
}

/// A clique with one vertex too many needs each of its edges. The loops come last.
Premises Coloring::premises() const {
    std::vector<bool> is_in_clique(graph_.vertex_count());
    for (int i = 0; colours_ && std::ssize(clique()) > *colours_ && i <= *colours_; ++i)
        is_in_clique[clique()[i]] = true;
    Premises premises{"edge"};
    for (const auto& [u, v] : graph_.edges()) {
        if (is_in_clique[u] && is_in_clique[v])
            premises.evident_conflict.push_back(static_cast<int>(premises.names.size()));
        premises.names.push_back(
            fmt::format("{}--{}", quoted_name(graph_.name(u)), quoted_name(graph_.name(v))));
    }
    if (!graph_.loops().empty()) premises.evident_conflict = {static_cast<int>(premises.names.size())};
    for (const int vertex : graph_.loops())
        premises.names.push_back(fmt::format("{0}--{0}", quoted_name(graph_.name(vertex))));
    return premises;
}

// The rules, stated directly. Answers are checked here, so nothing is shared with the model.

std::optional<std::string> Coloring::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != graph_.vertex_count()) {
        return fmt::format("the solution has {} for {} vertices", counted(solution.size(), "colour"),
                           graph_.vertex_count());
    }
    for (int vertex = 0; vertex < graph_.vertex_count(); ++vertex) {
        const Value colour = solution[vertex];
        if (colour < 1)
            return fmt::format("vertex {} has no colour; colours count from 1", graph_.name(vertex));
        if (colours_ && colour > *colours_) {
            return fmt::format("vertex {} has colour {}, and there are only {}", graph_.name(vertex), colour,
                               *colours_);
        }
    }
    if (!graph_.loops().empty()) return clash();
    for (const auto& [u, v] : graph_.edges()) {
        if (solution[u] != solution[v]) continue;
        return fmt::format("the neighbours {} and {} both have colour {}", graph_.name(u), graph_.name(v),
                           solution[u]);
    }
    return std::nullopt;
}

std::optional<std::string> Coloring::clash() const {
    if (graph_.loops().empty()) return std::nullopt;
    return fmt::format("vertex {} has a loop, so it is its own neighbour; --ignore-loops leaves loops out",
                       graph_.name(graph_.loops().front()));
}

std::optional<std::string> Coloring::refutation(const Deadline& deadline) const {
    if (!colours_ || std::ssize(clique(deadline)) <= *colours_) return std::nullopt;
    std::vector<std::string> names;
    for (const int vertex : std::set(clique().begin(), clique().begin() + *colours_ + 1))
        names.push_back(graph_.name(vertex));
    return fmt::format("these {} vertices are all neighbours: {}", names.size(), fmt::join(names, ", "));
}

Value Coloring::cost(const Assignment& solution) const {
    return static_cast<int>(std::set(solution.begin(), solution.end()).size());
}

Assignment Coloring::canonical(Assignment solution) const {
    std::map<Value, int> renumbered;
    for (Value& colour : solution)
        colour = renumbered.try_emplace(colour, static_cast<int>(renumbered.size()) + 1).first->second;
    return solution;
}

}  // namespace puzzlesat::puzzles
