#pragma once

#include <optional>

#include "model/model.hpp"
#include "propagation/presolve.hpp"

namespace puzzlesat::propagation {

// The linear relaxation of a model is its sums, and its clauses on variables with two values, over the real
// numbers. It sees what no single constraint does, and resolution only slowly: that 100 pigeons do not fit in
// 99 holes, or which things are too poor for their weight to be in a best knapsack. Floating point only picks
// the weights with which constraints are added up. The addition is exact, so rounding cannot lose a solution.

/// Whether the relaxation has no solution within the domains. Throws Stopped.
bool is_refuted_by_relaxation(const Model& model, const Domains& domains, const Deadline& deadline);

struct Tightening {
    Model model;
    bool is_stronger;  ///< It has a new long sum, which is worth more than what a search has learned so far.
};

/// A model with the same solutions among those whose objective lies in the range, which is easier to search.
/// Its domains are presolved, and it has sums that follow from the range and from the relaxation. Nothing if
/// there is no such solution. `domains` are the model's own or narrower. Throws Stopped.
std::optional<Tightening> tightened_for(const Model& model, const Domains& domains, IntegerSet::Range costs,
                                        PresolveLevel level, const Resources& resources);

}  // namespace puzzlesat::propagation
