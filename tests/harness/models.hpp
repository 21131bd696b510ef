#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "engines/config.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

using Solutions = std::set<Assignment>;

/// A small model with every type of constraint and their awkward cases: holes, negative and far-apart
/// values, offsets, repeated variables, guards, and empty domains and constraints.
Model random_model(Random& random);

/// One AllDifferent over distinct variables, often with as many values as terms.
Model random_all_different(Random& random);

/// Binary tables, differences and an AllDifferent, so tight that search meets dead ends and about half of the
/// models have no solution.
Model random_network(Random& random);

/// AllDifferent and NotEqual alone, with holes, offsets, fixed and repeated variables.
Model random_differences(Random& random);

/// Sums, products and clauses on a few variables with few values, most of them wide: around 0, around powers
/// of two, or at the limits.
Model random_arithmetic(Random& random);

/// Such a value.
Value random_landmark(Random& random);

/// A variable for each row, whose value is the queen's column.
Model queens(int size);

void add_random_constraint(Model& model, Random& random);
Condition random_condition(const Model& model, Random& random);

/// By trying every assignment.
Solutions brute_force(const Model& model);

std::vector<Var> all_variables(const Model& model);

/// Each AllDifferent encoding with each at-most-one encoding.
std::vector<EncodingOptions> all_encodings();

std::string describe(EncodingOptions options);

}  // namespace puzzlesat::test
