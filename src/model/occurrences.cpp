#include "model/occurrences.hpp"

#include <numeric>

namespace puzzlesat {

Occurrences::Occurrences(const Model& model) : starts_(model.variable_count() + 1) {
    const std::vector<Constraint>& constraints = model.constraints();
    for (const Constraint& constraint : constraints) {
        for_each_variable(constraint, [&](Var x) { ++starts_[x.index]; });
    }
    // Each entry marks the end of its list, and moves to the start as the list is filled backwards.
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    constraints_.resize(starts_.back());
    for (int index = static_cast<int>(constraints.size()) - 1; index >= 0; --index) {
        for_each_variable(constraints[index], [&](Var x) { constraints_[--starts_[x.index]] = index; });
    }
}

}  // namespace puzzlesat
