#pragma once

#include "encoders/linear/sum.hpp"

namespace puzzlesat::encoders {

// What `auto` takes for a long inequality. docs/performance.md has the measurements behind it.

/// Whether it has several terms or ladders, and no variable with so many values that it is the real bound.
bool is_long_inequality(const Linear& sum, std::size_t ladders, const Domains& domains);

void at_most_by_choice(const Inequality& inequality, LiteralStore& store, ClauseWriter& out);
Forecast size_of_choice(const InequalityOutline& outline);

}  // namespace puzzlesat::encoders
