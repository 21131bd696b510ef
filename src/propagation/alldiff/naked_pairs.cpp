#include "propagation/alldiff/naked_pairs.hpp"

#include <algorithm>
#include <tuple>

namespace puzzlesat::propagation {

bool NakedPairs::filter(std::span<const Term> terms, DomainStore& store) {
    const Domains& domains = store.domains();
    pairs_.clear();
    for (const Term& term : terms) {
        if (domains.size(term.var) != 2) continue;
        pairs_.push_back({domains.min(term.var) + term.offset, domains.max(term.var) + term.offset, &term});
    }
    std::ranges::sort(pairs_, {},
                      [](const Pair& pair) { return std::tuple(pair.low, pair.high, pair.term); });

    for (std::size_t i = 1; i < pairs_.size(); ++i) {
        const Pair& first = pairs_[i - 1];
        const Pair& second = pairs_[i];
        if (first.low != second.low || first.high != second.high) continue;
        const auto shut_out = [&](const Term& term) {
            return &term == first.term || &term == second.term ||
                   (store.remove(term.var, first.low - term.offset) &&
                    store.remove(term.var, first.high - term.offset));
        };
        if (!std::ranges::all_of(terms, shut_out)) return false;
    }
    return true;
}

}  // namespace puzzlesat::propagation
