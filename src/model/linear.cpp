#include "model/linear.hpp"

#include <algorithm>

namespace puzzlesat::model {

std::vector<WeightedTerm> merged_terms(const Linear& constraint) {
    std::vector<WeightedTerm> sorted = constraint.terms;
    std::ranges::sort(sorted, {}, [](const WeightedTerm& term) { return term.var.index; });
    std::vector<WeightedTerm> merged;
    for (const WeightedTerm& term : sorted) {
        if (merged.empty() || merged.back().var != term.var) merged.push_back({0, term.var});
        merged.back().coefficient += term.coefficient;
    }
    std::erase_if(merged, [](const WeightedTerm& term) { return term.coefficient == 0; });
    return merged;
}

bool is_modest(const Linear& constraint, const Domains& domains) {
    Int128 total = magnitude(constraint.bound);
    for (const auto [coefficient, x] : constraint.terms)
        total += magnitude(coefficient) * std::max({Value{1}, -domains.min(x), domains.max(x)});
    return total <= largest_modest_sum;
}

std::optional<Linear> without_fixed_terms(const Linear& constraint, const Domains& domains) {
    Linear open{{}, constraint.comparison, constraint.bound};
    for (const WeightedTerm& term : merged_terms(constraint)) {
        if (domains.size(term.var) == 0) return std::nullopt;
        if (domains.is_fixed(term.var)) {
            open.bound -= term.coefficient * domains.min(term.var);
        } else {
            open.terms.push_back(term);
        }
    }
    return open;
}

}  // namespace puzzlesat::model
