#include "propagation/alldiff/singles_and_pairs.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace puzzlesat::propagation {

namespace {

using Word = Domains::Word;

/// Which of 64 values the terms can take.
struct Tally {
    Word taken = 0;  ///< By a fixed term.
    Word once = 0;   ///< By at least one term.
    Word twice = 0;  ///< By at least two.
};

Tally tally(std::span<const Term> terms, int from, const Domains& domains) {
    Tally result;
    for (const Term& term : terms) {
        const Word values = domains.window(term.var, from - term.offset);
        result.taken |= domains.is_fixed(term.var) ? values : 0;
        result.twice |= result.once & values;
        result.once |= values;
    }
    return result;
}

}  // namespace

bool remove_fixed_values(std::span<const Term> fixed, std::span<const Term> others, ValueRange range,
                         DomainStore& store) {
    for (int from = range.low; from <= range.high; from += Domains::word_bits) {
        const Tally seen = tally(fixed, from, store.domains());
        if (seen.twice != 0) return false;
        if (seen.once == 0) continue;
        for (const Term& term : others) {
            if (!store.remove_window(term.var, from - term.offset, seen.once)) return false;
        }
    }
    return true;
}

bool place_hidden_singles(std::span<const Term> terms, ValueRange range, DomainStore& store) {
    std::size_t value_count = 0;
    int hidden_from = 0;
    Word hidden = 0;
    for (int from = range.low; from <= range.high; from += Domains::word_bits) {
        const Tally seen = tally(terms, from, store.domains());
        value_count += count_bits(seen.once);
        // One window's hidden singles are enough: placing them calls for another pass.
        if (const Word lone = seen.once & ~seen.twice & ~seen.taken; lone != 0) {
            hidden_from = from;
            hidden = lone;
        }
    }
    if (value_count != terms.size() || hidden == 0) return value_count >= terms.size();
    return std::ranges::all_of(terms, [&](const Term& term) {
        const int from = hidden_from - term.offset;
        const Word own = store.domains().window(term.var, from) & hidden;
        return own == 0 || store.assign(term.var, from + std::countr_zero(own));
    });
}

bool NakedPairs::filter(std::span<const Term> terms, DomainStore& store) {
    const Domains& domains = store.domains();
    pairs_.clear();
    for (const Term& term : terms) {
        if (domains.size(term.var) != 2) continue;
        pairs_.push_back({domains.narrow_min(term.var) + term.offset,
                          static_cast<int>(domains.max(term.var)) + term.offset, &term});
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
