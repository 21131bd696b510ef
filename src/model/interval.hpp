#pragma once

#include <algorithm>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// Both ends are included. It has room for the product of two terms.
struct Interval {
    Int128 low;
    Int128 high;

    [[nodiscard]] bool has(Int128 number) const { return low <= number && number <= high; }
    [[nodiscard]] Int128 farthest() const { return std::max(-low, high); }
};

/// Of a term whose domain is not empty.
inline Interval interval_of(Term term, const Domains& domains) {
    return {domains.min(term.var) + term.offset, domains.max(term.var) + term.offset};
}

Interval products_of(Interval a, Interval b);
Interval squares_of(Interval a);

/// Holds each integer that gives one of the products with some factor other than 0. It may be empty.
Interval quotients_of(Interval products, Interval factors);

/// The power, or `endless` if that is less. A base or an exponent below 1 gives 1.
Value capped_power(Value base, Value exponent);

/// The greatest integer whose square is at most the number, which must not be negative.
Value square_root(Value number);

}  // namespace puzzlesat::model
