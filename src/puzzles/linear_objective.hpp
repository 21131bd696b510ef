#pragma once

#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// A weighted sum of a model's 0/1 variables, and a constant.
struct BooleanSum {
    std::vector<WeightedTerm> terms = {};
    Value constant = 0;

    /// The condition is that a variable is 0, or that it is 1.
    void add(Value weight, const Condition& condition) {
        terms.push_back({condition.value == 1 ? weight : -weight, condition.var});
        if (condition.value == 0) constant += weight;
    }
};

/// A reader keeps the weights of one sum, and its bound, within this together.
inline constexpr Value most_weight = largest_value - 1;

/// With a bound, the cost is at most that. Without, `solve` minimises it, and `encode` is refused.
void add_cost(const BooleanSum& cost, std::optional<Value> bound, Use use, Model& model);

}  // namespace puzzlesat::puzzles
