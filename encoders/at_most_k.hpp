#pragma once

#include <span>

#include "encoders/formula.hpp"

namespace puzzlesat::encoders {

/// At most `k` of the n literals are true: the sequential counter (Sinz 2005), without the counts that
/// cannot matter. k(n-k) new variables and about twice as many clauses. Once k literals are true, unit
/// propagation makes the others false.
void at_most_k(std::span<const Lit> literals, int k, ClauseWriter& out);

}  // namespace puzzlesat::encoders
