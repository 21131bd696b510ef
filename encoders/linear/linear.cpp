#include "encoders/linear/linear.hpp"

#include <algorithm>

namespace puzzlesat {

void encode_linear(const Linear& constraint, LiteralStore& store, ClauseWriter& out) {
    constexpr std::int64_t pairs_for_a_candidate = 100;
    constexpr std::int64_t most_pairs = 300'000;
    constexpr std::int64_t few_candidates = 16;
    const Domains& domains = store.domains();
    Linear open{{}, constraint.comparison, constraint.bound};
    std::int64_t candidates = 0;
    for (const WeightedTerm& term : merged_terms(constraint)) {
        if (domains.size(term.var) == 0) return;  // The store has written the empty clause.
        if (domains.is_fixed(term.var)) {
            open.bound -= term.coefficient * domains.min(term.var);
        } else {
            open.terms.push_back(term);
            candidates += domains.size(term.var);
        }
    }
    if (open.terms.size() == 2 && open.comparison != Comparison::at_most &&
        store.mixes_in_direct(open.terms[0].var) && store.mixes_in_direct(open.terms[1].var)) {
        encode_by_pairs(open, store, out);
        // Bounds pass through those clauses too, but value by value, which makes long reasons.
        if (open.comparison == Comparison::not_equal || candidates <= few_candidates) return;
    }
    if (open.terms.empty()) {
        out.add({Lit::constant(open.holds_for(0))});
    } else if (!encode_by_partial_sums(open, std::min(pairs_for_a_candidate * candidates, most_pairs), store,
                                       out)) {
        encode_by_adders(open, store, out);
    }
}

}  // namespace puzzlesat
