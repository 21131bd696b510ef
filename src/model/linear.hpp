#pragma once

#include <cstdint>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// The terms with each variable once, and without those whose coefficient is then 0.
std::vector<WeightedTerm> merged_terms(const Linear& constraint);

inline Linear as_linear(const NotEqual& constraint) {
    const auto [left, right] = constraint;
    return {{{1, left.var}, {-1, right.var}}, Comparison::not_equal, right.offset - left.offset};
}

/// Up to here, work on a sum needs no more than 64 bits.
inline constexpr std::int64_t largest_modest_sum = std::int64_t{1} << 58U;

/// Whether the bound and the largest values of all terms add up to no more than that.
bool is_modest(const Linear& constraint, const Domains& domains);

/// Of a modest sum, with each variable once. Nothing if a domain is empty.
std::optional<Linear> without_fixed_terms(const Linear& constraint, const Domains& domains);

struct SumRange {
    std::int64_t low = 0;
    std::int64_t high = 0;
};

/// The least and the greatest value of a term of a modest sum, whose domain is not empty.
inline SumRange range_of(const WeightedTerm& term, const Domains& domains) {
    const std::int64_t at_min = term.coefficient * domains.min(term.var);
    const std::int64_t at_max = term.coefficient * domains.max(term.var);
    return {std::min(at_min, at_max), std::max(at_min, at_max)};
}

}  // namespace puzzlesat::model
