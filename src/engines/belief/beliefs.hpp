#pragma once

#include <vector>

#include "base/deadline.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

/// A small problem is solved before beliefs repay their cost, and over wide domains they are nearly uniform.
bool are_beliefs_worthwhile(const Domains& domains);

/// For each variable and each of its values in rising order, roughly the share of solutions that give it
/// that value. This is loopy belief propagation over the AllDifferent constraints that have no guard: a
/// guide for search, never a proof. Fixed variables get no entries, and none may be wide.
/// Throws Stopped when the deadline expires or memory runs out.
std::vector<float> estimate_beliefs(const Model& model, const Domains& domains, const Deadline& deadline);

}  // namespace puzzlesat::engines
