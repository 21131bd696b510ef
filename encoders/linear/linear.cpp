#include "encoders/linear/linear.hpp"

#include <algorithm>
#include <cstdlib>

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

namespace {

/// A sum without its fixed terms, and the ways in which it is to be encoded.
struct OpenSum {
    Linear constraint;
    std::int64_t candidates = 0;
    bool by_pairs = false;
    bool by_bounds = true;  ///< By partial sums or adders.

    [[nodiscard]] std::int64_t most_pairs() const {
        constexpr std::int64_t for_a_candidate = 100;
        constexpr std::int64_t in_all = 300'000;
        return std::min(for_a_candidate * candidates, in_all);
    }
};

/// Nothing if a domain is empty.
std::optional<OpenSum> open_sum(const Linear& constraint, const Domains& domains, bool mixes_views) {
    OpenSum sum{{{}, constraint.comparison, constraint.bound}};
    Linear& open = sum.constraint;
    for (const WeightedTerm& term : merged_terms(constraint)) {
        if (domains.size(term.var) == 0) return std::nullopt;
        if (domains.is_fixed(term.var)) {
            open.bound -= term.coefficient * domains.min(term.var);
        } else {
            open.terms.push_back(term);
            sum.candidates += domains.size(term.var);
        }
    }
    const auto is_narrow = [&](const WeightedTerm& term) {
        return domains.size(term.var) <= LiteralStore::largest_mixed;
    };
    sum.by_pairs = mixes_views && open.terms.size() == 2 && open.comparison != Comparison::at_most &&
                   std::ranges::all_of(open.terms, is_narrow);
    // Bounds pass through the clauses of pairs too, but value by value, which makes long reasons.
    constexpr std::int64_t few_candidates = 16;
    sum.by_bounds =
        !sum.by_pairs || (open.comparison == Comparison::equal && sum.candidates > few_candidates);
    return sum;
}

}  // namespace

void encode_linear(const Linear& constraint, LiteralStore& store, AmoEncoder at_most_one, ClauseWriter& out) {
    const std::optional<OpenSum> sum = open_sum(constraint, store.domains(), store.mixes_views());
    if (!sum) return;  // The store has written the empty clause.
    const Linear& open = sum->constraint;
    if (is_at_most_one(open, store.domains())) return encode_as_at_most_one(open, store, at_most_one, out);
    if (sum->by_pairs) encode_by_pairs(open, store, out);
    if (open.terms.empty()) {
        out.add({Lit::constant(open.holds_for(0))});
    } else if (sum->by_bounds && !encode_by_partial_sums(open, sum->most_pairs(), store, out)) {
        encode_by_adders(open, store, out);
    }
}

SumForecast forecast_linear(const Linear& constraint, const Domains& domains, View canonical,
                            bool mixes_views, const AmoRow& amo) {
    const std::optional<OpenSum> sum = open_sum(constraint, domains, mixes_views);
    if (!sum || sum->constraint.terms.empty()) return {};
    const Linear& open = sum->constraint;
    if (is_at_most_one(open, domains)) return {.size = amo.size(static_cast<double>(open.terms.size()))};
    SumForecast forecast;
    if (sum->by_pairs) {
        forecast.uses_direct = true;
        forecast.size.clauses =
            static_cast<double>(sum->candidates) / (open.comparison == Comparison::equal ? 1 : 2);
    }
    if (!sum->by_bounds) return forecast;
    const std::optional<Forecast> tree = forecast_partial_sums(open, sum->most_pairs(), domains);
    forecast.uses_order = tree.has_value();
    forecast.size += tree ? *tree : forecast_adders(open, domains, canonical);
    return forecast;
}

}  // namespace puzzlesat::encoders
