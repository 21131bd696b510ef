#pragma once

#include "base/deadline.hpp"
#include "model/model.hpp"

namespace puzzlesat::propagation {

/// An AllDifferent with as many values as variables, such as a row of a Sudoku. Its sum is known.
struct Permutation {
    std::vector<Var> vars;
    std::int64_t total = 0;
};

std::vector<Permutation> permutations_in(const Model& model);

/// A model is like a Latin square if it has so many of them. A larger one is not looked at.
inline constexpr std::size_t fewest_houses = 6;
inline constexpr int most_variables_for_houses = 5000;

/// Short equations that follow from adding up permutations and taking the model's own equations away: the
/// innies and outies of a killer Sudoku. `domains` tells which variables are fixed. Throws Stopped.
std::vector<Linear> implied_sums(const Model& model, const Domains& domains, const Deadline& deadline);

/// A copy of the model that has the shortest of them too, unless there are none.
std::optional<Model> with_implied_sums(const Model& model, const Domains& domains, const Deadline& deadline);

}  // namespace puzzlesat::propagation
