#include <algorithm>
#include <vector>

#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

namespace {

/// How far the sum may rise above its least value.
std::int64_t slack_of(const Linear& constraint, const Domains& domains) {
    std::int64_t slack = constraint.bound;
    for (const WeightedTerm& term : constraint.terms) slack -= range_of(term, domains).low;
    return slack;
}

std::int64_t rise_of(const WeightedTerm& term, const Domains& domains) {
    const SumRange range = range_of(term, domains);
    return range.high - range.low;
}

}  // namespace

bool is_at_most_one(const Linear& constraint, const Domains& domains) {
    if (constraint.comparison == Comparison::not_equal || constraint.terms.size() < 2) return false;
    std::vector<std::int64_t> rises;
    for (const WeightedTerm& term : constraint.terms) {
        if (domains.size(term.var) != 2) return false;
        rises.push_back(rise_of(term, domains));
    }
    std::ranges::partial_sort(rises, rises.begin() + 2);
    const std::int64_t slack = slack_of(constraint, domains);
    return slack > 0 && rises[0] + rises[1] > slack;
}

bool is_clause(const Linear& constraint, const Domains& domains) {
    if (constraint.comparison != Comparison::at_most || constraint.terms.empty()) return false;
    std::int64_t excess = -slack_of(constraint, domains);
    for (const WeightedTerm& term : constraint.terms) excess += rise_of(term, domains);
    return excess > 0 && std::ranges::all_of(constraint.terms, [&](const WeightedTerm& term) {
               return domains.size(term.var) == 2 && rise_of(term, domains) >= excess;
           });
}

void encode_as_clause(const Linear& constraint, LiteralStore& store, ClauseWriter& out) {
    std::vector<Lit> some_is_low;
    some_is_low.reserve(constraint.terms.size());
    for (const auto [coefficient, x] : constraint.terms)
        some_is_low.push_back(
            store.equals(x, coefficient > 0 ? store.domains().min(x) : store.domains().max(x)));
    out.add(some_is_low);
}

void encode_as_at_most_one(const Linear& constraint, LiteralStore& store, AmoEncoder at_most_one,
                           ClauseWriter& out) {
    const Domains& domains = store.domains();
    const bool is_equation = constraint.comparison == Comparison::equal;
    const std::int64_t slack = slack_of(constraint, domains);
    std::vector<Lit> risen;
    for (const WeightedTerm& term : constraint.terms) {
        const Lit is_high =
            store.equals(term.var, term.coefficient > 0 ? domains.max(term.var) : domains.min(term.var));
        const std::int64_t rise = rise_of(term, domains);
        if (is_equation ? rise == slack : rise <= slack) {
            risen.push_back(is_high);
        } else {
            out.add({~is_high});  // Even alone it would miss the bound.
        }
    }
    if (risen.size() > 1) at_most_one(risen, out);
    if (is_equation) out.add(risen);
}

}  // namespace puzzlesat::encoders
