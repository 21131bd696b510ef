#pragma once

#include <cstdint>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// The terms with each variable once, and without those whose coefficient is then 0.
std::vector<WeightedTerm> merged_terms(const Linear& constraint);

/// The quotient, rounded down.
constexpr std::int64_t floor_of(std::int64_t above, std::int64_t below) {
    return above / below - (above % below != 0 && (above < 0) != (below < 0) ? 1 : 0);
}

struct SumRange {
    std::int64_t low = 0;
    std::int64_t high = 0;
};

/// The least and the greatest value of a term whose domain is not empty.
inline SumRange range_of(const WeightedTerm& term, const Domains& domains) {
    const std::int64_t at_min = term.coefficient * domains.min(term.var);
    const std::int64_t at_max = term.coefficient * domains.max(term.var);
    return {std::min(at_min, at_max), std::max(at_min, at_max)};
}

}  // namespace puzzlesat::model
