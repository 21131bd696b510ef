#include <algorithm>
#include <bit>
#include <utility>

#include "propagation/filters.hpp"

namespace puzzlesat {

namespace {

using Word = Domains::Word;

/// Which of 64 values the terms can take.
struct Tally {
    Word taken = 0;  ///< By a fixed term.
    Word once = 0;   ///< By at least one open term.
    Word twice = 0;  ///< By at least two.
    bool clash = false;
};

Tally tally(std::span<const Term> terms, int from, const Domains& domains) {
    Tally result;
    Word clashes = 0;
    for (const Term& term : terms) {
        const Word values = domains.window(term.var, from - term.offset);
        const Word fixed = domains.is_fixed(term.var) ? values : 0;
        const Word open = values ^ fixed;
        clashes |= result.taken & fixed;
        result.taken |= fixed;
        result.twice |= result.once & open;
        result.once |= open;
    }
    result.clash = clashes != 0;
    return result;
}

/// Removes the taken values from the open terms. Sets `again` if that fixes one.
bool remove_taken(std::span<const Term> terms, int from, Word taken, DomainStore& store, bool& again) {
    const Domains& domains = store.domains();
    // Which terms are hit is unpredictable, so they are picked out without a branch, 64 at a time.
    for (std::size_t first = 0; first < terms.size(); first += Domains::word_bits) {
        const auto some =
            terms.subspan(first, std::min<std::size_t>(Domains::word_bits, terms.size() - first));
        Word hit = 0;
        for (std::size_t t = 0; t < some.size(); ++t) {
            const Word values = domains.window(some[t].var, from - some[t].offset);
            const Word open = domains.is_fixed(some[t].var) ? 0 : values;
            hit |= static_cast<Word>((open & taken) != 0) << t;
        }
        for (; hit != 0; hit &= hit - 1) {
            const Term& term = some[std::countr_zero(hit)];
            if (!store.remove_window(term.var, from - term.offset, taken)) return false;
            again = again || domains.is_fixed(term.var);
        }
    }
    return true;
}

bool place_hidden(std::span<const Term> terms, int from, Word hidden, DomainStore& store) {
    for (const Term& term : terms) {
        const Word own = store.domains().window(term.var, from - term.offset) & hidden;
        if (own != 0 && !store.assign(term.var, from - term.offset + std::countr_zero(own))) return false;
    }
    return true;
}

}  // namespace

bool filter_singles(const AllDifferent& constraint, ValueRange range, DomainStore& store) {
    const std::span<const Term> terms = constraint.terms;
    for (bool again = true; std::exchange(again, false);) {
        std::size_t value_count = 0;
        int hidden_from = 0;
        Word hidden = 0;
        for (int from = range.low; from <= range.high; from += Domains::word_bits) {
            const Tally seen = tally(terms, from, store.domains());
            if (seen.clash) return false;
            if ((seen.taken & seen.once) != 0 && !remove_taken(terms, from, seen.taken, store, again)) {
                return false;
            }
            value_count += count_bits(seen.taken | seen.once);
            // One window's hidden singles are enough: placing them starts another round.
            if (const Word lone = seen.once & ~seen.twice & ~seen.taken; lone != 0) {
                hidden_from = from;
                hidden = lone;
            }
        }
        if (value_count < terms.size()) return false;
        if (value_count > terms.size() || hidden == 0) continue;
        if (!place_hidden(terms, hidden_from, hidden, store)) return false;
        again = true;
    }
    return true;
}

}  // namespace puzzlesat
