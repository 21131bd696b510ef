#pragma once

#include <cstdint>
#include <map>
#include <utility>

#include "encoders/circuits/binary_sum.hpp"

namespace puzzlesat::encoders {

/// An integer as `base` plus a binary number. Conditions on it are circuits, which are made on demand and
/// share their lower parts.
class LogView {
public:
    /// The base is a round binary number, so the low bits are those of the value itself, and sums and
    /// products of such variables have few constants to add.
    struct Shape {
        Value base;
        int width;
    };
    static Shape shape_for(Value low, Value high);

    LogView(Value base, Bits bits) : base_(base), bits_(std::move(bits)) {}

    [[nodiscard]] Value base() const { return base_; }
    [[nodiscard]] const Bits& bits() const { return bits_; }

    // These take values that its bits can spell.

    void confine_to(const IntegerSet& values, ClauseWriter& out);
    Lit equals(Value value, ClauseWriter& out) { return compare(Relation::equal, value, out); }
    Lit at_most(Value value, ClauseWriter& out) { return compare(Relation::at_most, value, out); }

    /// The literals that are all true where it has the value.
    [[nodiscard]] Bits spelling(Value value) const;

private:
    Lit compare(Relation relation, Value value, ClauseWriter& out);

    Value base_;
    Bits bits_;
    /// By the relation, and the lowest bits of the number to compare with after a leading 1.
    std::map<std::pair<Relation, std::uint64_t>, Lit> comparisons_;
};

}  // namespace puzzlesat::encoders
