#include <array>
#include <cstdint>

#include "propagation/alldiff/matching_filter.hpp"
#include "propagation/alldiff/value_set.hpp"

namespace puzzlesat::propagation {

namespace {

/// A matching of terms to values, kept by value: `moves_[v]` is what the term on v could take.
template <class Set>
class Matching {
public:
    /// Finds the term a value by a search that moves others out of the way. False if there is none.
    bool add(const Term& term, Set values) {
        int holder = none;
        Set waiting{};
        Set fresh = values;
        for (Set seen = values; !(fresh - matched_).any(); seen = seen | fresh) {
            fresh.for_each([&](int value) { wanted_by_[value] = holder; });
            waiting = waiting | fresh;
            if (!waiting.any()) return false;
            holder = waiting.first();
            waiting = waiting - Set::only(holder);
            fresh = moves_[holder] - seen;
        }
        int value = (fresh - matched_).first();
        matched_.add_if(true, value);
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
        const Set loose = leading_to(~matched_, matched_);
        bool alive = confine(loose, from, store);
        for (Set rest = ~loose; rest.any() && alive;) {
            const Set root = Set::only(rest.first());
            const Set component = leading_to(root, reached_from(root, rest));
            alive = confine(component, from, store);
            rest = rest - component;
        }
        return alive;
    }

private:
    static constexpr int none = -1;

    [[nodiscard]] Set reached_from(Set start, Set within) const {
        Set reached = start;
        for (Set done{}; (reached - done).any() && (within - reached).any();) {
            const int value = (reached - done).first();
            done.add_if(true, value);
            reached = reached | (moves_[value] & within);
        }
        return reached;
    }

    [[nodiscard]] Set leading_to(Set goal, Set within) const {
        for (Set before{}; (goal - before).any();) {
            before = goal;
            (within - goal).for_each([&](int value) { goal.add_if((moves_[value] & goal).any(), value); });
        }
        return goal;
    }

    /// The terms on these values keep no others.
    bool confine(Set values, int from, DomainStore& store) const {
        bool alive = true;
        (values & matched_).for_each([&](int value) {
            int start = from - terms_[value]->offset;
            for (const Domains::Word lost : (moves_[value] - values).words) {
                if (lost != 0) alive = alive && store.remove_window(terms_[value]->var, start, lost);
                start += Domains::word_bits;
            }
        });
        return alive;
    }

    // Entries are written before they are read, and clearing them would take as long as the rest.
    std::array<const Term*, Set::capacity> terms_;
    std::array<Set, Set::capacity> moves_;
    std::array<int, Set::capacity> wanted_by_;
    Set matched_{};
};

template <class Set>
bool filter(std::span<const Term> terms, int from, DomainStore& store) {
    Matching<Set> matching;
    for (const Term& term : terms) {
        if (store.domains().is_fixed(term.var)) continue;
        if (!matching.add(term, Set::of(store.domains(), term.var, from - term.offset))) return false;
    }
    return matching.prune(from, store);
}

template <class Set>
bool fits(ValueRange range) {
    return std::int64_t{range.high} - range.low < Set::capacity;
}

}  // namespace

bool suits_word_matching(ValueRange range) {
    return fits<ValueSet<4>>(range);
}

bool filter_by_word_matching(std::span<const Term> terms, ValueRange range, DomainStore& store) {
    if (fits<ValueSet<1>>(range)) return filter<ValueSet<1>>(terms, range.low, store);
    if (fits<ValueSet<2>>(range)) return filter<ValueSet<2>>(terms, range.low, store);
    return filter<ValueSet<4>>(terms, range.low, store);
}

}  // namespace puzzlesat::propagation
