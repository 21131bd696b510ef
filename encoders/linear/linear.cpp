#include "encoders/linear/linear.hpp"

#include <algorithm>

#include "encoders/linear/choice.hpp"

namespace puzzlesat::encoders {

namespace {

/// For `=` and `!=` on two terms: each value of one implies, or rules out, its partner. Unit propagation
/// keeps that arc consistent.
void encode_by_pairs(const Linear& constraint, LiteralStore& store, ClauseWriter& out) {
    const bool is_equal = constraint.comparison == Comparison::equal;
    for (int side = 0; side < (is_equal ? 2 : 1); ++side) {
        const WeightedTerm own = constraint.terms[side];
        const WeightedTerm other = constraint.terms[1 - side];
        store.domains().for_each(own.var, [&](Value value) {
            const std::int64_t rest = constraint.bound - own.coefficient * value;
            const Lit matches = rest % other.coefficient == 0
                                    ? store.equals(other.var, rest / other.coefficient)
                                    : Lit::constant(false);
            out.add({~store.equals(own.var, value), is_equal ? matches : ~matches});
        });
    }
}

std::int64_t candidates_of(const Linear& sum, const Domains& domains) {
    std::int64_t candidates = 0;
    for (const WeightedTerm& term : sum.terms) candidates += domains.size(term.var);
    return candidates;
}

/// Up to here, `auto` takes the totalizer.
std::int64_t most_pairs_for(std::int64_t candidates) {
    constexpr std::int64_t for_a_candidate = 100;
    constexpr std::int64_t in_all = 300'000;
    return std::min(for_a_candidate * candidates, in_all);
}

/// Whether it counts: each of its parts has two values, and all are the same distance apart.
bool is_cardinality(const Linear& sum, std::span<const Ladder> ladders, const Domains& domains) {
    std::vector<std::int64_t> rises;
    for (const WeightedTerm& term : sum.terms) {
        if (domains.size(term.var) != 2) return false;
        rises.push_back(range_of(term, domains).high - range_of(term, domains).low);
    }
    for (const Ladder& ladder : ladders) {
        if (ladder.steps.size() != 1) return false;
        rises.push_back(ladder.top());
    }
    return std::ranges::adjacent_find(rises, std::not_equal_to()) == rises.end();
}

void encode_cardinality(const Sum& sum, const CardRow& card, LiteralStore& store, ClauseWriter& out) {
    encode_as_inequalities(sum, store, out, [&](const Inequality& count, ClauseWriter& writer) {
        card.encode(first_steps(count), static_cast<int>(count.bound), writer);
    });
}

Forecast forecast_cardinality(const Linear& sum, const CardRow& card, const Domains& domains) {
    return forecast_as_inequalities(sum, domains, [&](const InequalityOutline& count) {
        return card.size(static_cast<int>(count.terms.size()), static_cast<int>(count.bound));
    });
}

/// What `spell_out_log_terms` makes of a sum, as a sum of variables of its own.
std::pair<Linear, Domains> with_bits_as_variables(const Linear& sum, const Domains& domains,
                                                  std::span<const View> canonical) {
    Linear spelled{{}, sum.comparison, sum.bound};
    Domains own;
    for (const auto [coefficient, x] : sum.terms) {
        if (canonical[x.index] != View::log) {
            spelled.terms.push_back({coefficient, own.add_wide(domains.as_set(x))});
            continue;
        }
        const auto [base, width] = LogView::shape_for(domains.min(x), domains.max(x));
        spelled.bound -= coefficient * base;
        for (std::int64_t i = 0, weight = coefficient; i < width; ++i, weight *= 2)
            spelled.terms.push_back({weight, own.add(0, 1)});
    }
    return {spelled, own};
}

}  // namespace

/// The ways in which one sum is encoded. Any one of them says all of it.
struct SumEncoder::Method {
    bool as_at_most_one = false;
    bool as_clause = false;
    bool by_pairs = false;
    std::optional<ValueSets> value_sets = std::nullopt;
    bool by_bounds = false;  ///< As `--card` and `--pb` say.
};

SumEncoder::Method SumEncoder::method_for(const Linear& sum) {
    if (is_at_most_one(sum, domains_)) return {.as_at_most_one = true};
    if (is_clause(sum, domains_)) return {.as_clause = true};
    if (has_log_term(sum, canonical_)) return {.by_bounds = true};
    const auto is_small = [&](const WeightedTerm& term) {
        return domains_.size(term.var) <= LiteralStore::largest_mixed;
    };
    if (row_of(alldiff_encodings, options_.alldiff).mixes_views && sum.terms.size() == 2 &&
        sum.comparison != Comparison::at_most && std::ranges::all_of(sum.terms, is_small)) {
        // Bounds pass through the clauses of pairs too, but value by value, which makes long reasons.
        constexpr std::int64_t few_candidates = 16;
        return {.by_pairs = true,
                .by_bounds =
                    sum.comparison == Comparison::equal && candidates_of(sum, domains_) > few_candidates};
    }
    if (!options_.uses_context || options_.pb != PbEncoding::automatic) return {.by_bounds = true};
    if (!differences_) differences_.emplace(model_);
    Method method{.value_sets = differences_->value_sets(sum, domains_)};
    method.by_bounds = !method.value_sets;
    return method;
}

void SumEncoder::encode(const Linear& constraint, LiteralStore& store, ClauseWriter& out) {
    if (!is_modest(constraint, domains_))
        return encode_by_adders({{merged_terms(constraint), constraint.comparison, constraint.bound}}, store,
                                out);
    std::optional<Linear> open = without_fixed_terms(constraint, domains_);
    if (!open) return;  // The store has written the empty clause.
    const Method method = method_for(*open);
    if (method.as_at_most_one)
        encode_as_at_most_one(*open, store, row_of(amo_encodings, options_.amo).encode, out);
    if (method.as_clause) encode_as_clause(*open, store, out);
    if (method.by_pairs) encode_by_pairs(*open, store, out);
    if (method.value_sets) encode_by_value_sets(*open, *method.value_sets, store, out);
    if (!method.by_bounds) return;

    Sum sum{std::move(*open)};
    const auto is_two_valued = [&](const WeightedTerm& term) { return domains_.size(term.var) == 2; };
    if (options_.uses_context && sum.terms.size() > 2 &&
        std::ranges::count_if(sum.terms, is_two_valued) > 1) {
        if (!groups_) groups_.emplace(model_, domains_);
        groups_->gather_groups(sum, store, out);
    }
    encode_bounds(std::move(sum), store, out);
}

void SumEncoder::encode_bounds(Sum sum, LiteralStore& store, ClauseWriter& out) const {
    if (sum.terms.empty() && sum.ladders.empty()) return out.add({Lit::constant(sum.holds_for(0))});
    if (options_.card != CardEncoding::automatic && is_cardinality(sum, sum.ladders, domains_))
        return encode_cardinality(sum, row_of(card_encodings, options_.card), store, out);
    if (has_log_term(sum, canonical_)) {
        if (options_.pb == PbEncoding::automatic || options_.pb == PbEncoding::adder)
            return encode_by_adders(sum, store, out);
        spell_out_log_terms(sum, store);
    }
    if (options_.pb != PbEncoding::automatic)
        return row_of(pb_encodings, options_.pb).encode(sum, store, out);

    if (is_long_inequality(sum, sum.ladders.size(), domains_)) {
        return encode_as_inequalities(sum, store, out,
                                      [&](const Inequality& inequality, ClauseWriter& writer) {
                                          at_most_by_choice(inequality, store, writer);
                                      });
    }
    std::int64_t candidates = candidates_of(sum, domains_);
    for (const Ladder& ladder : sum.ladders) candidates += std::ssize(ladder.steps) + 1;
    if (!encode_by_totalizer(sum, most_pairs_for(candidates), store, out)) encode_by_adders(sum, store, out);
}

SumForecast SumEncoder::forecast(const Linear& constraint) {
    if (!is_modest(constraint, domains_)) return {forecast_adders(constraint, domains_, canonical_)};
    const std::optional<Linear> open = without_fixed_terms(constraint, domains_);
    if (!open || open->terms.empty()) return {};
    const Method method = method_for(*open);
    if (method.as_at_most_one)
        return {.size = row_of(amo_encodings, options_.amo).size(static_cast<double>(open->terms.size()))};

    if (method.as_clause) return {.size = {0, 1}};
    SumForecast forecast = method.by_bounds ? forecast_bounds(*open) : SumForecast();
    forecast.uses_direct = method.by_pairs || method.value_sets;
    if (method.by_pairs)
        forecast.size.clauses += static_cast<double>(candidates_of(*open, domains_)) /
                                 (open->comparison == Comparison::equal ? 1 : 2);
    if (method.value_sets) forecast.size += method.value_sets->size(open->terms.size());
    return forecast;
}

SumForecast SumEncoder::forecast_bounds(const Linear& sum) const {
    if (options_.card != CardEncoding::automatic && is_cardinality(sum, {}, domains_))
        return {forecast_cardinality(sum, row_of(card_encodings, options_.card), domains_)};
    if (has_log_term(sum, canonical_)) {
        if (options_.pb == PbEncoding::automatic || options_.pb == PbEncoding::adder)
            return {forecast_adders(sum, domains_, canonical_)};
        const auto [spelled, its_domains] = with_bits_as_variables(sum, domains_, canonical_);
        return {row_of(pb_encodings, options_.pb).size(spelled, its_domains, {}), true};
    }
    if (const PbRow& pb = row_of(pb_encodings, options_.pb); pb.value != PbEncoding::automatic)
        return {pb.size(sum, domains_, canonical_), pb.uses_order_view};

    if (is_long_inequality(sum, 0, domains_))
        return {forecast_as_inequalities(sum, domains_, size_of_choice), true};
    const std::optional<Forecast> tree =
        forecast_totalizer(sum, static_cast<double>(most_pairs_for(candidates_of(sum, domains_))), domains_);
    return {tree ? *tree : forecast_adders(sum, domains_, canonical_), tree.has_value()};
}

}  // namespace puzzlesat::encoders
