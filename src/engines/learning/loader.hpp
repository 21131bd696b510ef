#pragma once

#include "engines/learning/vocabulary.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines::learning {

/// Whether its values fit in 32 bits, and its sums in 64.
bool fits_learning(const Model& model);

/// Adds the constraints of a model that fits, its global ones included. Throws Stopped.
void load_constraints(const Model& model, Vocabulary& vocabulary, BoundSolver& solver,
                      const Deadline& deadline);

/// Where the guard holds, the terms, each on a variable of its own, are at most the bound.
void add_inequality(std::span<const WeightedTerm> terms, Value bound, Bound guard, BoundSolver& solver);

}  // namespace puzzlesat::engines::learning
