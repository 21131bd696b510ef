#include "engines/backtrack/degrees.hpp"

#include <algorithm>

namespace puzzlesat::engines {

Degrees::Degrees(const ConstraintGraph& graph, int variable_count)
    : graph_(graph),
      degrees_(variable_count),
      open_in_scope_(graph.general().size()),
      is_changed_(variable_count) {
    for (int i = 0; i < variable_count; ++i) {
        const Var x{i};
        for (const auto [group, offset] : graph.memberships(x))
            degrees_[i] += static_cast<int>(graph.groups()[group].size()) - 1;
        degrees_[i] += static_cast<int>(graph.differences(x).size() + graph.general_on(x).size());
        for (const int index : graph.general_on(x)) ++open_in_scope_[index];
    }
}

void Degrees::move_changed_to(std::vector<Var>& list) {
    for (const Var x : changed_) is_changed_[x.index] = false;
    list.insert(list.end(), changed_.begin(), changed_.end());
    changed_.clear();
}

void Degrees::shift(Var x, int step) {
    const auto touch = [&](Var other) {
        degrees_[other.index] += step;
        if (!is_changed_[other.index]) changed_.push_back(other);
        is_changed_[other.index] = true;
    };
    for (const auto [group, offset] : graph_.memberships(x)) {
        for (const Term& term : graph_.groups()[group]) touch(term.var);
    }
    for (const Term& term : graph_.differences(x)) touch(term.var);
    for (const int index : graph_.general_on(x)) {
        // Such a constraint counts for as long as two of its variables are open.
        int& count = open_in_scope_[index];
        count += step;
        if (count == (step > 0 ? 2 : 1)) std::ranges::for_each(graph_.scope(index), touch);
    }
}

}  // namespace puzzlesat::engines
