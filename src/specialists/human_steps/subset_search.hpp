#pragma once

#include <array>

namespace puzzlesat::specialists::human {

/// Looks for a few keys that have few slots among them: cells and their digits for a naked subset, digits and
/// their places for a hidden one, lines and their places for a fish.
template <class Set>
class SubsetSearch {
public:
    /// For `key_count` keys with just `slot_count` slots.
    void start(int key_count, int slot_count) {
        key_count_ = key_count;
        slot_count_ = slot_count;
        offered_ = 0;
    }

    void offer(int key, Set slots) {
        if (!slots.empty() && slots.size() <= slot_count_) offers_[offered_++] = {key, slots};
    }

    /// Calls `found(keys, slots)` for each such set. `slots` count as taken from the start.
    template <class Found>
    void run(const Found& found, Set slots = {}) const {
        extend(0, key_count_, {}, slots, found);
    }

private:
    struct Offer {
        int key;
        Set slots;
    };

    template <class Found>
    void extend(int from, int missing, Set keys, Set slots, const Found& found) const {
        for (int i = from; i + missing <= offered_; ++i) {
            const Set more = slots | offers_[i].slots;
            const int size = more.size();
            if (missing > 1 && size <= slot_count_) {
                extend(i + 1, missing - 1, keys | Set::of(offers_[i].key), more, found);
            } else if (size == slot_count_) {
                found(keys | Set::of(offers_[i].key), more);
            }
        }
    }

    std::array<Offer, Set::capacity> offers_;
    int offered_ = 0;
    int key_count_ = 0;
    int slot_count_ = 0;
};

}  // namespace puzzlesat::specialists::human
