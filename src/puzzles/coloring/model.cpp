#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "puzzles/coloring/coloring.hpp"
#include "puzzles/coloring/fewest/bounds.hpp"
#include "puzzles/coloring/formats/names.hpp"

namespace puzzlesat {

const std::vector<int>& Coloring::clique(const Deadline& deadline) const {
    if (clique_.empty()) clique_ = find_clique(graph_, deadline);
    return clique_;
}

const Assignment& Coloring::greedy_colouring(const Deadline& deadline) const {
    if (greedy_colouring_.empty()) greedy_colouring_ = colour_by_saturation(graph_, deadline);
    return greedy_colouring_;
}

const Puzzle& Coloring::as_searched(const Config& config) const {
    if (!config.names_heuristic || !takes_shortcuts_) return *this;
    if (!without_shortcuts_) without_shortcuts_.reset(new Coloring(shared_graph_, colours_, false));
    return *without_shortcuts_;
}

/// Without a number, only colourings that beat the head start are of interest. Without that, one colour more
/// than the largest degree is always enough.
int Coloring::colours_to_try(const Deadline& deadline) const {
    if (colours_) return *colours_;
    if (takes_shortcuts_) return cost(greedy_colouring(deadline)) - 1;
    int largest_degree = 0;
    for (int vertex = 0; vertex < variable_count(); ++vertex)
        largest_degree = std::max(largest_degree, graph_.degree(vertex));
    return largest_degree + 1;
}

Model Coloring::build_model(Use use, const Deadline& deadline) const {
    constexpr std::int64_t most_candidates = std::int64_t{1} << 32U;
    if (!colours_ && use != Use::solve) throw Refusal("this needs a number of colours: pass --colors K");
    const int colours = colours_to_try(deadline);
    if (std::int64_t{colours} * variable_count() > most_candidates) {
        throw Refusal(fmt::format("{} colours for each of {} vertices are too many for a model", colours,
                                  variable_count()));
    }

    Model model;
    const int fewest = !colours_ && graph_.loops().empty() ? static_cast<int>(clique(deadline).size()) : 1;
    if (colours < fewest) {
        model.minimise(model.add_variable(colours + 1, colours));
        return model;
    }
    model.reserve(graph_.edges().size() + variable_count() + std::min(colours, variable_count()));
    DeadlinePacer pacer(deadline);
    for (int vertex = 0; vertex < variable_count(); ++vertex, pacer.tick()) model.add_variable(1, colours);
    for (const auto& [u, v] : graph_.edges()) {
        pacer.tick();
        model.add({NotEqual{{Var{u}}, {Var{v}}}});
    }
    for (const int vertex : graph_.loops()) model.add({NotEqual{{Var{vertex}}, {Var{vertex}}}});
    if (use == Use::solve && takes_shortcuts_) break_symmetry(colours, Relation::equal, model, deadline);
    if (use == Use::refute) break_symmetry(colours, Relation::at_most, model, deadline);
    if (colours_) return model;

    const Var highest = model.add_variable(fewest, colours);
    for (int vertex = 0; vertex < variable_count(); ++vertex, pacer.tick())
        model.add({Linear{{{1, Var{vertex}}, {-1, highest}}, Comparison::at_most, 0}});
    model.minimise(highest);
    return model;
}

/// Any colouring can be renumbered so that colours first appear in order, along the clique and then the other
/// vertices by degree. Then the k-th of those has a colour up to k, and in the clique exactly k as long as
/// it keeps its edges.
void Coloring::break_symmetry(int colours, Relation in_clique, Model& model, const Deadline& deadline) const {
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

std::optional<KernelAnswer> Coloring::run_kernel(KernelGoal goal, const Config& config,
                                                 const Resources& resources) const {
    const Deadline& deadline = resources.deadline;
    if (goal.use != Use::solve || config.engine != EngineChoice::automatic || !takes_shortcuts_)
        return std::nullopt;
    ColourBounds bounds{greedy_colouring(deadline)};
    if (colours_ && bounds.upper() <= *colours_) return KernelAnswer{"dsatur", std::move(bounds.best)};

    bounds.lower = static_cast<int>(clique(deadline).size());
    bounds = close_gap(graph_, std::move(bounds), {colours_, config.seed}, resources);
    KernelAnswer answer{.name = "bounds", .stop_reason = std::move(bounds.stop_reason)};
    if (!colours_) answer.lower_bound = bounds.lower;
    if (!colours_ || bounds.upper() <= *colours_) answer.solution = std::move(bounds.best);
    return answer;
}

}  // namespace puzzlesat
