#pragma once

#include <optional>
#include <utility>

#include "base/flat_lists.hpp"
#include "encoders/linear/sum.hpp"

namespace puzzlesat::encoders {

/// The ways to make a total from different values, such as the combinations of a killer cage.
struct ValueSets {
    std::vector<Value> values;        ///< That some variable has, rising.
    std::vector<std::uint64_t> sets;  ///< Bit i stands for value i.

    [[nodiscard]] Forecast size(std::size_t variables) const;
};

/// Knows which variables lie in one AllDifferent that has no guard.
class AllDifferentIndex {
public:
    explicit AllDifferentIndex(const Model& model);

    /// Nothing unless it is an equation of variables that all differ and have one coefficient, and the sets
    /// are few.
    [[nodiscard]] std::optional<ValueSets> value_sets(const Linear& sum, const Domains& domains) const;

private:
    [[nodiscard]] bool all_differ(const Linear& sum) const;

    FlatLists<std::pair<int, int>>
        places_;  ///< For each variable, by rising constraint: that and its offset there.
};

/// One of the sets is chosen, and its values are just those that are taken. Unit propagation removes a value
/// that is in no set that is left, and requires one that is in all.
void encode_by_value_sets(const Linear& sum, const ValueSets& fitting, LiteralStore& store,
                          ClauseWriter& out);

}  // namespace puzzlesat::encoders
