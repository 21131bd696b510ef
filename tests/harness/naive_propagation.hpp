#pragma once

#include <set>
#include <vector>

#include "harness/models.hpp"
#include "propagation/techniques.hpp"

namespace puzzlesat::test {

/// The values of each variable. No sets at all stand for a dead end.
using Sets = std::vector<std::set<Value>>;

Sets sets_of(const Domains& domains);
Sets supported_values(const Solutions& solutions);
bool is_within(const Sets& inner, const Sets& outer);

/// The distinct variables of a constraint.
std::vector<Var> scope_of(const Constraint& constraint);

/// An AllDifferent pair by pair, each under the same guard. Any other constraint stays whole.
std::vector<Constraint> pairs_of(const Constraint& constraint);

/// What the techniques claim to leave, from their definitions and the naive predicate of each constraint.
/// `none` and `fc` go by the variables that are `assigned`.
Sets naive_fixpoint(const Model& model, Techniques techniques, Sets sets, const std::set<Var>& assigned = {});

/// Whether the claim is exact, or only the least that is done.
bool is_claim_exact(const Model& model, Techniques techniques);

}  // namespace puzzlesat::test
