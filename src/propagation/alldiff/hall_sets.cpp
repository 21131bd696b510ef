#include "propagation/alldiff/hall_sets.hpp"

#include <algorithm>
#include <utility>

namespace puzzlesat::propagation {

std::optional<HallSet> HallSetFinder::match(std::span<const Term> terms, ValueRange range,
                                            const Domains& domains) {
    terms_ = terms;
    domains_ = &domains;
    low_ = range.low;
    holder_.assign(range.high - range.low + 1, none);
    reached_by_.assign(holder_.size(), none);
    held_.assign(terms.size(), none);
    reached_.values.clear();
    for (int term = 0; term < std::ssize(terms); ++term) {
        const std::optional<int> free = find_free_value(term);
        if (!free) return reached_set();
        for (int value = *free; value != none; value = std::exchange(held_[holder_[value]], value))
            holder_[value] = reached_by_[value];
    }
    return std::nullopt;
}

std::optional<HallSet> HallSetFinder::set_that_needs(int value) {
    const int holder = holder_[value - low_];
    if (holder == none || find_free_value(holder)) return std::nullopt;
    return reached_set();
}

std::optional<int> HallSetFinder::find_free_value(int first) {
    for (const int value : reached_.values) reached_by_[value] = none;
    reached_.values.clear();
    reached_.terms.assign(1, first);
    std::optional<int> free;
    for (std::size_t head = 0; head < reached_.terms.size() && !free; ++head) {
        const int term = reached_.terms[head];
        domains_->for_each_narrow(terms_[term].var, [&](int own) {
            const int value = own + terms_[term].offset - low_;
            if (free || reached_by_[value] != none) return;
            reached_by_[value] = term;
            reached_.values.push_back(value);
            if (holder_[value] == none) {
                free = value;
            } else if (holder_[value] != first) {
                reached_.terms.push_back(holder_[value]);
            }
        });
    }
    return free;
}

HallSet HallSetFinder::reached_set() const {
    HallSet set = reached_;
    for (int& value : set.values) value += low_;
    std::ranges::sort(set.values);
    return set;
}

}  // namespace puzzlesat::propagation
