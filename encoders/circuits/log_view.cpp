#include "encoders/circuits/log_view.hpp"

#include <bit>

#include "encoders/binary_code.hpp"
#include "encoders/circuits/gates.hpp"

namespace puzzlesat::encoders {

LogView::Shape LogView::shape_for(Value low, Value high) {
    if (high <= low) return {low, 0};
    const auto step = static_cast<Value>(std::bit_floor(static_cast<std::uint64_t>(high - low)));
    const Value base = low - (low % step + step) % step;
    return {base, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(high - base)))};
}

void LogView::confine_to(const IntegerSet& values, ClauseWriter& out) {
    compare_bits(bits_of_constant(values.min() - base_), Comparison::at_most, bits_, out);
    compare_bits(bits_, Comparison::at_most, bits_of_constant(values.max() - base_), out);
    const std::vector<IntegerSet::Range>& ranges = values.ranges();
    for (std::size_t i = 1; i < ranges.size(); ++i) {
        const Lit is_below = at_most(ranges[i - 1].high, out);
        out.add({is_below, ~at_most(ranges[i].low - 1, out)});
    }
}

Bits LogView::spelling(Value value) const {
    Bits literals;
    for (const Lit bit : bits_) literals.push_back(agrees_with(bit, literals.size(), value - base_));
    return literals;
}

Lit LogView::compare(Relation relation, Value value, ClauseWriter& out) {
    const auto code = static_cast<std::uint64_t>(value - base_);
    Lit so_far = Lit::constant(true);
    for (std::size_t position = 0; position < bits_.size(); ++position) {
        const std::uint64_t lead = std::uint64_t{2} << position;
        const auto [known, is_new] = comparisons_.try_emplace({relation, lead + code % lead}, so_far);
        if (is_new) {
            const Lit agrees = agrees_with(bits_[position], position, code);
            const bool has_room = relation == Relation::at_most && (code >> position) % 2 == 1;
            known->second = has_room ? or_gate(~agrees, so_far, out) : and_gate(agrees, so_far, out);
        }
        so_far = known->second;
    }
    return so_far;
}

}  // namespace puzzlesat::encoders
