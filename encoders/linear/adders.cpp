#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>
#include <vector>

#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

/// For each power of two, the literals that add it to the sum.
using BitColumns = std::vector<std::vector<Lit>>;

/// Adds the bits of the term's excess over its least value.
void add_term(const WeightedTerm& term, LiteralStore& store, BitColumns& columns, ClauseWriter& out) {
    const std::int64_t least = range_of(term, store.domains()).low;
    const auto excess = [&](int value) {
        return static_cast<std::uint64_t>(term.coefficient * value - least);
    };
    const std::vector<int> values = store.domains().values(term.var);
    std::uint64_t used = 0;
    for (const int value : values) used |= excess(value);

    std::vector<Lit> clause;
    for (; used != 0; used &= used - 1) {
        const auto position = static_cast<std::size_t>(std::countr_zero(used));
        if (columns.size() <= position) columns.resize(position + 1);
        const auto is_set = [&](int value) { return ((excess(value) >> position) & 1U) != 0; };
        if (values.size() == 2) {
            columns[position].push_back(store.equals(term.var, values[is_set(values[0]) ? 0 : 1]));
            continue;
        }
        const Lit bit = columns[position].emplace_back(out.new_literal());
        for (auto first = values.begin(), end = first; first != values.end(); first = end) {
            clause.assign(1, is_set(*first) ? bit : ~bit);
            if (store.canonical_view() == View::order) {
                // One clause does for a whole run of values that agree in the bit.
                end = std::find_if(first, values.end(),
                                   [&](int value) { return is_set(value) != is_set(*first); });
                clause.insert(clause.end(),
                              {store.at_most(term.var, *first - 1), ~store.at_most(term.var, end[-1])});
            } else {
                store.append_differs(term.var, *end++, clause);
            }
            out.add(clause);
        }
    }
}

void add_ladder(const Ladder& ladder, BitColumns& columns, ClauseWriter& out) {
    std::uint64_t used = 0;
    for (const Ladder::Step& step : ladder.steps) used |= static_cast<std::uint64_t>(step.height);
    for (; used != 0; used &= used - 1) {
        const auto position = static_cast<std::size_t>(std::countr_zero(used));
        if (columns.size() <= position) columns.resize(position + 1);
        const Lit bit = columns[position].emplace_back(out.new_literal());
        // One clause for each run of heights that agree in the bit.
        Lit run_start = Lit::constant(true);
        bool is_set = false;
        for (const auto [height, is_reached] : ladder.steps) {
            if (((static_cast<std::uint64_t>(height) >> position) % 2 == 1) == is_set) continue;
            out.add({~std::exchange(run_start, is_reached), is_reached, is_set ? bit : ~bit});
            is_set = !is_set;
        }
        out.add({~run_start, is_set ? bit : ~bit});
    }
}

/// `sum` is the parity of the inputs, and `carry` their majority.
void full_adder(std::array<Lit, 3> in, Lit sum, Lit carry, ClauseWriter& out) {
    for (unsigned row = 0; row < 8; ++row) {
        const auto differs = [&](unsigned i) { return ((row >> i) & 1U) != 0 ? ~in[i] : in[i]; };
        out.add({differs(0), differs(1), differs(2), std::popcount(row) % 2 == 1 ? sum : ~sum});
    }
    for (std::size_t i = 0; i < in.size(); ++i) {
        const Lit next = in[(i + 1) % in.size()];
        out.add({~in[i], ~next, carry});
        out.add({in[i], next, ~carry});
    }
}

/// The bits of the sum, lowest first.
std::vector<Lit> add_up(BitColumns columns, ClauseWriter& out) {
    std::vector<Lit> bits;
    for (std::size_t position = 0; position < columns.size(); ++position) {
        std::vector<Lit> column = std::move(columns[position]);
        for (std::size_t next = 0; next + 1 < column.size(); next += 3) {
            if (next + 2 == column.size()) column.push_back(Lit::constant(false));
            if (position + 1 == columns.size()) columns.emplace_back();
            const Lit sum = column.emplace_back(out.new_literal());
            const Lit carry = columns[position + 1].emplace_back(out.new_literal());
            full_adder({column[next], column[next + 1], column[next + 2]}, sum, carry, out);
        }
        bits.push_back(column.empty() ? Lit::constant(false) : column.back());
    }
    return bits;
}

/// `bound` must not have more bits than there are.
void compare_bits(std::span<const Lit> bits, Comparison comparison, std::uint64_t bound, ClauseWriter& out) {
    std::vector<Lit> differs;
    for (std::size_t position = bits.size(); position-- > 0;) {
        const bool is_set = position < 64 && ((bound >> position) & 1U) != 0;
        differs.push_back(is_set ? ~bits[position] : bits[position]);
        if (comparison == Comparison::equal) out.add({~differs.back()});
        if (comparison != Comparison::at_most || is_set) continue;
        // Where the bound has a 0, the sum cannot have a 1 along with all of the bound's higher 1s.
        differs.back() = ~bits[position];
        out.add(differs);
        differs.pop_back();
    }
    if (comparison == Comparison::not_equal) out.add(differs);
}

}  // namespace

void encode_by_adders(const Sum& constraint, LiteralStore& store, ClauseWriter& out) {
    SumRange whole;
    for (const WeightedTerm& term : constraint.terms) {
        const SumRange range = range_of(term, store.domains());
        whole = {whole.low + range.low, whole.high + range.high};
    }
    for (const Ladder& ladder : constraint.ladders) whole.high += ladder.top();
    if (constraint.bound < whole.low || constraint.bound > whole.high) {
        out.add({Lit::constant(constraint.holds_for(whole.low))});
        return;
    }
    BitColumns columns;
    for (const WeightedTerm& term : constraint.terms) add_term(term, store, columns, out);
    for (const Ladder& ladder : constraint.ladders) add_ladder(ladder, columns, out);
    compare_bits(add_up(std::move(columns), out), constraint.comparison, constraint.bound - whole.low, out);
}

Forecast forecast_adders(const Linear& constraint, const Domains& domains, View canonical) {
    constexpr Forecast adder{2, 14};  // One for each bit that goes in.
    Forecast size;
    for (const WeightedTerm& term : constraint.terms) {
        const SumRange range = range_of(term, domains);
        const auto widest = static_cast<std::uint64_t>(range.high - range.low);
        const double values = domains.size(term.var);
        if (values == 2) {
            size += std::popcount(widest) * adder;
            continue;
        }
        const auto step = static_cast<std::uint64_t>(std::abs(term.coefficient));
        const double bits = static_cast<double>(std::bit_width(widest)) - std::countr_zero(step);
        // From one value to the next, about half of the step's own bits change, and two more.
        const double changes = 1.5 + static_cast<double>(std::bit_width(step >> std::countr_zero(step))) / 2;
        size += bits * adder +
                Forecast{bits, values * (canonical == View::order ? std::min(bits, changes) : bits)};
    }
    return size;
}

}  // namespace puzzlesat::encoders
