#pragma once

#include <vector>

#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

/// Terms that take each value from `first` on once, with a cost for each term and value.
struct CostedPermutation {
    static constexpr Value largest_cost = 1 << 24;
    static constexpr Value no_such_choice = Value{1} << 40U;

    std::vector<Term> terms;
    Value first = 0;
    std::vector<std::vector<Value>> costs = {};
};

/// Compares the costs and the rest together with 0.
///
/// The bound of such a sum lets all terms take their cheapest values at once. But each value is taken just
/// once, so a price for it can move out of the costs and into the constant. With the right prices, the bound
/// is the cost of the best assignment. It posts nothing if those are too large.
void post_reduced_costs(Poster& poster, const CostedPermutation& permutation,
                        std::vector<Poster::Scaled> rest, Comparison comparison);

}  // namespace puzzlesat::frontends::flatzinc
