#include <cstdlib>

#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

void encode_by_pairs(const Linear& constraint, LiteralStore& store, ClauseWriter& out) {
    const bool is_equal = constraint.comparison == Comparison::equal;
    for (int side = 0; side < (is_equal ? 2 : 1); ++side) {
        const WeightedTerm own = constraint.terms[side];
        const WeightedTerm other = constraint.terms[1 - side];
        store.domains().for_each(own.var, [&](int value) {
            const std::int64_t rest = constraint.bound - own.coefficient * value;
            const std::int64_t partner = rest / other.coefficient;
            const bool exists = rest % other.coefficient == 0 && std::abs(partner) <= Domains::largest_value;
            const Lit matches =
                exists ? store.equals(other.var, static_cast<int>(partner)) : Lit::constant(false);
            out.add({~store.equals(own.var, value), is_equal ? matches : ~matches});
        });
    }
}

}  // namespace puzzlesat::encoders
