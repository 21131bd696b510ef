#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>
#include <vector>

#include "encoders/circuits/binary_sum.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// One clause for each run of heights that agree in a bit.
Bits bits_of_height(const Ladder& ladder, ClauseWriter& out) {
    std::uint64_t used = 0;
    for (const Ladder::Step& step : ladder.steps) used |= static_cast<std::uint64_t>(step.height);
    Bits bits(std::bit_width(used), Lit::constant(false));
    for (; used != 0; used &= used - 1) {
        const auto position = static_cast<std::size_t>(std::countr_zero(used));
        const Lit bit = bits[position] =
            ladder.steps.size() == 1 ? ladder.steps.front().is_reached : out.new_literal();
        Lit run_start = Lit::constant(true);
        bool is_set = false;
        for (const auto [height, is_reached] : ladder.steps) {
            if (((static_cast<std::uint64_t>(height) >> position) % 2 == 1) == is_set) continue;
            out.add({~std::exchange(run_start, is_reached), is_reached, is_set ? bit : ~bit});
            is_set = !is_set;
        }
        out.add({~run_start, is_set ? bit : ~bit});
    }
    return bits;
}

/// A table of the term's own values takes the place of multiplying by its coefficient.
bool is_tabulated(const WeightedTerm& term, const Domains& domains, std::span<const View> canonical) {
    return canonical[term.var.index] != View::log && is_modest({{term}}, domains);
}

}  // namespace

void encode_by_adders(const Sum& sum, LiteralStore& store, ClauseWriter& out) {
    const Domains& domains = store.domains();
    // Without log views, all goes on one side, to be compared with a constant.
    const bool has_two_sides = has_log_term(sum, store.canonical_views());
    BinarySum total;
    total.add(-sum.bound);
    for (const WeightedTerm& term : sum.terms) {
        if (!is_tabulated(term, domains, store.canonical_views())) {
            const LogView& view = store.log_view(term.var);
            total.add(Int128{term.coefficient} * view.base());
            total.add(term.coefficient, view.bits());
            continue;
        }
        const int sign = has_two_sides && term.coefficient < 0 ? -1 : 1;
        const std::int64_t start = sign > 0 ? range_of(term, domains).low : range_of(term, domains).high;
        total.add(start);
        total.add(sign, store.tabulate(term.var, [&](Value value) {
            return sign * (term.coefficient * value - start);
        }));
    }
    for (const Ladder& ladder : sum.ladders) total.add(1, bits_of_height(ladder, out));
    std::move(total).require(sum.comparison, out);
}

Forecast forecast_adders(const Linear& sum, const Domains& domains, std::span<const View> canonical) {
    constexpr Forecast adder = BinarySum::size_of_an_input;
    Forecast size;
    for (const WeightedTerm& term : sum.terms) {
        const auto step = static_cast<std::uint64_t>(std::abs(term.coefficient));
        if (step == 0) continue;
        if (!is_tabulated(term, domains, canonical)) {
            size += std::popcount(step) *
                    LogView::shape_for(domains.min(term.var), domains.max(term.var)).width * adder;
            continue;
        }
        const SumRange range = range_of(term, domains);
        const auto widest = static_cast<std::uint64_t>(range.high - range.low);
        const double values = domains.size(term.var);
        if (values == 2) {
            size += std::popcount(widest) * adder;
            continue;
        }
        const double bits = static_cast<double>(std::bit_width(widest)) - std::countr_zero(step);
        // From one value to the next, about half of the step's own bits change, and two more.
        const double changes = 1.5 + static_cast<double>(std::bit_width(step >> std::countr_zero(step))) / 2;
        size += bits * adder +
                Forecast{bits, values * (canonical[term.var.index] == View::order ? std::min(bits, changes)
                                                                                  : bits)};
    }
    return size;
}

}  // namespace puzzlesat::encoders
