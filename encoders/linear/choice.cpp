#include "encoders/linear/choice.hpp"

#include <algorithm>
#include <cmath>
#include <variant>

#include "encoders/cardinality/cardinality.hpp"
#include "encoders/linear/pseudo_boolean.hpp"

namespace puzzlesat::encoders {

namespace {

struct SizedChoice {
    std::variant<CardEncoding, PbEncoding> encoding;
    Forecast size;
};

/// One that propagates well, unless it is many times the size of the next. The adders are for what is too
/// large for both.
SizedChoice choice_for(const InequalityOutline& outline) {
    constexpr double worth_of_strength = 8;
    constexpr double most_clauses = 2'000'000;
    const auto counting = [&](CardEncoding encoding) {
        return SizedChoice{
            encoding, row_of(card_encodings, encoding)
                          .size(static_cast<int>(outline.terms.size()), static_cast<int>(outline.bound))};
    };
    const bool counts =
        std::ranges::all_of(outline.terms, [](InequalityOutline::Term term) { return term.top == 1; });
    const SizedChoice strong =
        counts ? counting(CardEncoding::totalizer) : SizedChoice{PbEncoding::bdd, size_of_bdd(outline)};
    const SizedChoice small = counts ? counting(CardEncoding::cardinality_network)
                                     : SizedChoice{PbEncoding::watchdog, size_of_watchdog(outline)};
    if (strong.size.clauses <= std::min(worth_of_strength * small.size.clauses, most_clauses)) return strong;
    if (small.size.clauses <= most_clauses) return small;
    Forecast adders;
    for (const auto [steps, top] : outline.terms)
        adders += (1 + std::log2(top) / (steps > 1 ? 1 : 2)) * BinarySum::size_of_an_input;
    return {PbEncoding::adder, adders};
}

}  // namespace

bool is_long_inequality(const Linear& sum, std::size_t ladders, const Domains& domains) {
    constexpr std::size_t fewest_parts = 4;
    constexpr int many_values = 64;
    return sum.comparison == Comparison::at_most && sum.terms.size() + ladders >= fewest_parts &&
           std::ranges::all_of(
               sum.terms, [&](const WeightedTerm& term) { return domains.size(term.var) <= many_values; });
}

void at_most_by_choice(const Inequality& inequality, LiteralStore& store, ClauseWriter& out) {
    const auto encoding = choice_for(outline_of(inequality)).encoding;
    if (const auto* card = std::get_if<CardEncoding>(&encoding))
        return row_of(card_encodings, *card)
            .encode(first_steps(inequality), static_cast<int>(inequality.bound), out);
    Sum sum;
    sum.comparison = Comparison::at_most;
    sum.bound = inequality.bound;
    sum.ladders = inequality.ladders;
    row_of(pb_encodings, std::get<PbEncoding>(encoding)).encode(sum, store, out);
}

Forecast size_of_choice(const InequalityOutline& outline) {
    return choice_for(outline).size;
}

}  // namespace puzzlesat::encoders
