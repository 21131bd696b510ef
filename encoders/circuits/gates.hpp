#pragma once

#include <array>

#include "encoders/formula.hpp"

namespace puzzlesat::encoders {

// Each returns literals that equal a function of its inputs, and writes no clause where constants or repeated
// inputs leave nothing to compute. Unit propagation is complete on each.

Lit and_gate(Lit a, Lit b, ClauseWriter& out);
inline Lit or_gate(Lit a, Lit b, ClauseWriter& out) {
    return ~and_gate(~a, ~b, out);
}

struct SumAndCarry {
    Lit sum;
    Lit carry;
};

SumAndCarry full_adder(std::array<Lit, 3> inputs, ClauseWriter& out);

}  // namespace puzzlesat::encoders
