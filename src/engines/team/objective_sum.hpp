#pragma once

#include <vector>

#include "model/model.hpp"

namespace puzzlesat::engines {

/// A model's objective as a sum, through the equations that define it.
struct ObjectiveSum {
    std::vector<WeightedTerm> terms;
    Value constant = 0;
    std::vector<WeightedTerm> totals;  ///< The objective itself, and the other variables that were replaced.
};

/// Empty if there is no objective. The model must fit learning.
ObjectiveSum objective_sum(const Model& model);

}  // namespace puzzlesat::engines
