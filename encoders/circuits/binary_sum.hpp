#pragma once

#include <vector>

#include "encoders/forecast.hpp"
#include "encoders/formula.hpp"
#include "model/constraints.hpp"

namespace puzzlesat::encoders {

/// The bits of a number from 0 up, lowest first.
using Bits = std::vector<Lit>;

Bits bits_of_constant(Int128 number);

/// Requires that the left number stands so to the right one. Unit propagation is complete on it.
void compare_bits(const Bits& left, Comparison comparison, const Bits& right, ClauseWriter& out);

/// A weighted sum of literals, to be compared with 0. Positive and negative weights are added up apart, so
/// `x <= y` is a bare comparator, and `x + y = z` one adder.
class BinarySum {
public:
    /// For each literal that goes in, and each set bit of its weight.
    static constexpr Forecast size_of_an_input{2, 14};

    void add(Int128 constant) { constant_ += constant; }
    void add(Int128 weight, Lit literal);
    void add(Int128 weight, const Bits& number);

    void require(Comparison comparison, ClauseWriter& out) &&;

private:
    /// For each power of two, the literals that add it.
    using Columns = std::vector<std::vector<Lit>>;

    void put(Int128 weight, Lit literal);
    static Bits add_up(Columns columns, ClauseWriter& out);

    Columns positive_;
    Columns negative_;
    Int128 constant_ = 0;
};

}  // namespace puzzlesat::encoders
