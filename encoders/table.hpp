#pragma once

#include "encoders/literal_store.hpp"

namespace puzzlesat::encoders {

/// Allowed tuples: a variable for each, and each value implies a tuple that has it (Bacchus 2007); unit
/// propagation keeps that arc consistent. Forbidden tuples: a clause for each.
void encode_table(const Table& table, LiteralStore& store, ClauseWriter& out);

}  // namespace puzzlesat::encoders
