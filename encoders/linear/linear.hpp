#pragma once

#include <optional>

#include "encoders/linear/amo_index.hpp"
#include "encoders/linear/value_sets.hpp"
#include "encoders/options.hpp"

namespace puzzlesat::encoders {

struct SumForecast {
    Forecast size;            ///< Without the views of its variables.
    bool uses_order = false;  ///< Of each variable.
    bool uses_direct = false;
};

/// Chooses an encoding for each of a model's sums.
class SumEncoder {
public:
    /// The first three must outlive it.
    SumEncoder(const Model& model, const Domains& domains, std::span<const View> canonical,
               EncodingOptions options)
        : model_(model), domains_(domains), canonical_(canonical), options_(options) {}

    void encode(const Linear& constraint, LiteralStore& store, ClauseWriter& out);
    /// What that would write, in a time that does not depend on the sizes of the domains.
    SumForecast forecast(const Linear& constraint);

private:
    struct Method;
    Method method_for(const Linear& sum);
    void encode_bounds(Sum sum, LiteralStore& store, ClauseWriter& out) const;
    [[nodiscard]] SumForecast forecast_bounds(const Linear& sum) const;

    const Model& model_;
    const Domains& domains_;
    std::span<const View> canonical_;
    EncodingOptions options_;
    // Each is made when it is first needed.
    std::optional<AmoIndex> groups_;
    std::optional<AllDifferentIndex> differences_;
};

// These take a sum without fixed terms.

/// Whether each term has two values, and any one at its smaller is enough.
bool is_clause(const Linear& constraint, const Domains& domains);
void encode_as_clause(const Linear& constraint, LiteralStore& store, ClauseWriter& out);

/// Whether each term has two values, and no two of them can take the larger together.
bool is_at_most_one(const Linear& constraint, const Domains& domains);
/// For such a sum. Unit propagation keeps it arc consistent.
void encode_as_at_most_one(const Linear& constraint, LiteralStore& store, AmoEncoder at_most_one,
                           ClauseWriter& out);

}  // namespace puzzlesat::encoders
