#pragma once

#include <cstdint>
#include <optional>

#include "encoders/forecast.hpp"
#include "encoders/literal_store.hpp"
#include "model/linear.hpp"

namespace puzzlesat::encoders {

/// As an at-most-one if it is one, by partial sums where that is small, and else by adders. So the size is
/// polynomial in the number of terms, the sizes of their domains and the bits of their coefficients.
void encode_linear(const Linear& constraint, LiteralStore& store, AmoEncoder at_most_one, ClauseWriter& out);

struct SumForecast {
    Forecast size;            ///< Without the views of its variables.
    bool uses_order = false;  ///< Of each variable.
    bool uses_direct = false;
};

/// What `encode_linear` would write, in a time that does not depend on the sizes of the domains.
SumForecast forecast_linear(const Linear& constraint, const Domains& domains, View canonical,
                            bool mixes_views, const AmoRow& amo);

// These take terms on distinct variables, none of them fixed, and at least one.

/// A tree whose nodes are partial sums in the order encoding (a totalizer with weights). Unit
/// propagation narrows bounds. False, with nothing written, if it would pair more values than `most_pairs`.
bool encode_by_partial_sums(const Linear& constraint, std::int64_t most_pairs, LiteralStore& store,
                            ClauseWriter& out);

/// Nothing if it seems that it would pair more.
std::optional<Forecast> forecast_partial_sums(const Linear& constraint, std::int64_t most_pairs,
                                              const Domains& domains);

/// Whether each term has two values, and no two of them can take the larger together.
bool is_at_most_one(const Linear& constraint, const Domains& domains);

/// For such a sum. Unit propagation keeps it arc consistent.
void encode_as_at_most_one(const Linear& constraint, LiteralStore& store, AmoEncoder at_most_one,
                           ClauseWriter& out);

/// For `=` and `!=` on two terms: each value of one implies, or rules out, its partner. Unit propagation
/// keeps that arc consistent.
void encode_by_pairs(const Linear& constraint, LiteralStore& store, ClauseWriter& out);

/// The sum in binary, by full adders (Warners 1998). Unit propagation finds little before all are fixed.
void encode_by_adders(const Linear& constraint, LiteralStore& store, ClauseWriter& out);
Forecast forecast_adders(const Linear& constraint, const Domains& domains, View canonical);

}  // namespace puzzlesat::encoders
