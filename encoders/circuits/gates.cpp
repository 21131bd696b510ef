#include "encoders/circuits/gates.hpp"

#include <algorithm>

namespace puzzlesat::encoders {

namespace {

SumAndCarry half_adder(Lit a, Lit b, ClauseWriter& out) {
    if (b.is_false()) return {a, b};
    if (b.is_true()) return {~a, a};
    const Lit sum = out.new_literal();
    const Lit carry = and_gate(a, b, out);
    out.add({~sum, ~carry});
    out.add({a, b, ~sum});
    out.add({~a, sum, carry});
    out.add({~b, sum, carry});
    return {sum, carry};
}

}  // namespace

Lit and_gate(Lit a, Lit b, ClauseWriter& out) {
    if (a.is_false() || b.is_false() || a == ~b) return Lit::constant(false);
    if (a.is_true() || a == b) return b;
    if (b.is_true()) return a;
    const Lit both = out.new_literal();
    out.add({~both, a});
    out.add({~both, b});
    out.add({both, ~a, ~b});
    return both;
}

/// The 14 clauses of Brain et al. (2016). Negating an adder's inputs negates its outputs.
SumAndCarry full_adder(std::array<Lit, 3> inputs, ClauseWriter& out) {
    std::ranges::partition(inputs, [](Lit lit) { return !lit.is_constant(); });
    const auto [a, b, c] = inputs;
    if (c.is_false()) return half_adder(a, b, out);
    if (c.is_true()) {
        const auto [sum, carry] = half_adder(~a, ~b, out);
        return {~sum, ~carry};
    }
    const Lit sum = out.new_literal();
    const Lit carry = out.new_literal();
    for (const bool sign : {true, false}) {
        const auto is = [&](Lit lit) { return sign ? lit : ~lit; };
        out.add({~is(a), ~is(b), ~is(c), is(sum)});
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            out.add({~is(inputs[i]), ~is(inputs[(i + 1) % inputs.size()]), is(carry)});
            out.add({~is(sum), ~is(carry), is(inputs[i])});
        }
    }
    return {sum, carry};
}

}  // namespace puzzlesat::encoders
