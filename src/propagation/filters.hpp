#pragma once

#include "model/value_graph.hpp"
#include "propagation/domain_store.hpp"

namespace puzzlesat {

// Each filter removes values that its constraint rules out, and returns false at a dead end. It always
// finds the dead end once the constraint's variables are fixed, also if it fixed them itself: a filter is
// not run again for its own changes.

/// Naked singles: a fixed term's value leaves the others. Hidden singles: with as many values as terms,
/// a value that only one term can take is that term's. `range` must cover every term's values.
[[nodiscard]] bool filter_singles(const AllDifferent& constraint, ValueRange range, DomainStore& store);

/// Arc consistent.
[[nodiscard]] bool filter(const NotEqual& constraint, DomainStore& store);

/// Arc consistent for allowed tuples. Forbidden tuples act once a single variable is open.
[[nodiscard]] bool filter(const Table& constraint, DomainStore& store);

/// Unit propagation.
[[nodiscard]] bool filter(const Clause& constraint, DomainStore& store);

}  // namespace puzzlesat
