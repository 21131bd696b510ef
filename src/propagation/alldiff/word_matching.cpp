#include "propagation/alldiff/word_matching.hpp"

#include <array>
#include <bit>

namespace puzzlesat {

namespace {

using Word = Domains::Word;

constexpr Word bit(int value) {
    return Word{1} << static_cast<unsigned>(value);
}

/// A matching of terms to the values 0 to 63, kept by value: `moves_[v]` is what the term on v could take.
class Matching {
public:
    /// Finds the term a value by breadth-first search, moving others out of the way. False if there is none.
    bool add(const Term& term, Word values) {
        int holder = none;
        Word waiting = 0;
        Word fresh = values;
        for (Word seen = values; (fresh & ~matched_) == 0; seen |= fresh) {
            for (Word bits = fresh; bits != 0; bits &= bits - 1) wanted_by_[std::countr_zero(bits)] = holder;
            if ((waiting |= fresh) == 0) return false;
            holder = std::countr_zero(waiting);
            waiting &= waiting - 1;
            fresh = moves_[holder] & ~seen;
        }
        int value = std::countr_zero(fresh & ~matched_);
        matched_ |= bit(value);
        for (; holder != none; value = holder, holder = wanted_by_[holder]) {
            terms_[value] = terms_[holder];
            moves_[value] = moves_[holder];
        }
        terms_[value] = &term;
        moves_[value] = values;
        return true;
    }

    /// A term can move to a value if others can shift in turn to make room: along a path that ends on an
    /// unmatched value, or round a cycle.
    bool prune(int from, DomainStore& store) const {
        const Word loose = leading_to(~matched_, matched_);
        bool alive = confine(loose, from, store);
        for (Word rest = ~loose; rest != 0 && alive;) {
            const Word root = rest & -rest;
            const Word component = leading_to(root, reached_from(root, rest));
            alive = confine(component, from, store);
            rest &= ~component;
        }
        return alive;
    }

private:
    static constexpr int none = -1;

    [[nodiscard]] Word reached_from(Word start, Word within) const {
        Word reached = start;
        for (Word done = 0; done != reached && reached != within;) {
            const int value = std::countr_zero(reached & ~done);
            done |= bit(value);
            reached |= moves_[value] & within;
        }
        return reached;
    }

    [[nodiscard]] Word leading_to(Word goal, Word within) const {
        for (Word before = 0; before != goal;) {
            before = goal;
            for (Word bits = within & ~goal; bits != 0; bits &= bits - 1) {
                goal |= (moves_[std::countr_zero(bits)] & goal) != 0 ? bits & -bits : 0;
            }
        }
        return goal;
    }

    /// The terms on these values keep no others.
    bool confine(Word values, int from, DomainStore& store) const {
        for (Word bits = values & matched_; bits != 0; bits &= bits - 1) {
            const int value = std::countr_zero(bits);
            const Word lost = moves_[value] & ~values;
            if (lost != 0 && !store.remove_window(terms_[value]->var, from - terms_[value]->offset, lost))
                return false;
        }
        return true;
    }

    // Entries are written before they are read, and clearing them would take as long as the rest.
    std::array<const Term*, Domains::word_bits> terms_;
    std::array<Word, Domains::word_bits> moves_;
    std::array<int, Domains::word_bits> wanted_by_;
    Word matched_ = 0;
};

}  // namespace

bool filter_by_word_matching(std::span<const Term> terms, int from, DomainStore& store) {
    Matching matching;
    for (const Term& term : terms) {
        if (store.domains().is_fixed(term.var)) continue;
        if (!matching.add(term, store.domains().window(term.var, from - term.offset))) return false;
    }
    return matching.prune(from, store);
}

}  // namespace puzzlesat
