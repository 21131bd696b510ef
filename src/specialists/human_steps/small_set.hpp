#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <span>
#include <vector>

#include "model/domains.hpp"

namespace puzzlesat::specialists::human {

/// Numbers from 0 to below 64 times `Words`: digits, or places in a house.
template <int Words>
class SmallSet {
public:
    static constexpr int capacity = 64 * Words;

    class Iterator {
    public:
        explicit Iterator(SmallSet rest) : rest_(rest) {}
        int operator*() const { return rest_.first(); }
        void operator++() { rest_ = rest_.without_first(); }
        bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }

    private:
        SmallSet rest_;
    };

    static SmallSet of(int member) {
        SmallSet set;
        set.words_[word_of(member)] = std::uint64_t{1} << (static_cast<unsigned>(member) % 64);
        return set;
    }
    static SmallSet below(int count) {
        SmallSet set;
        for (int w = 0; w < Words && 64 * w < count; ++w) set.words_[w] = low_bits(count - 64 * w);
        return set;
    }

    [[nodiscard]] bool has(int member) const { return !(*this & of(member)).empty(); }
    [[nodiscard]] bool empty() const {
        std::uint64_t any = 0;
        for (const std::uint64_t word : words_) any |= word;
        return any == 0;
    }
    [[nodiscard]] int size() const {
        int count = 0;
        for (const std::uint64_t word : words_) count += count_bits(word);
        return count;
    }
    [[nodiscard]] bool has_several() const { return !without_first().empty(); }
    [[nodiscard]] bool is_single() const { return !empty() && !has_several(); }
    [[nodiscard]] bool is_pair() const { return without_first().is_single(); }

    /// It must have one.
    [[nodiscard]] int first() const { return 64 * first_word() + std::countr_zero(words_[first_word()]); }
    [[nodiscard]] int second() const { return without_first().first(); }
    [[nodiscard]] SmallSet without_first() const {
        SmallSet rest = *this;
        rest.words_[first_word()] &= words_[first_word()] - 1;
        return rest;
    }
    [[nodiscard]] SmallSet without(int member) const { return *this - of(member); }
    [[nodiscard]] std::vector<int> members() const {
        std::vector<int> all;
        for (const int member : *this) all.push_back(member);
        return all;
    }

    [[nodiscard]] Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }

    SmallSet& operator|=(SmallSet other) {
        for (int w = 0; w < Words; ++w) words_[w] |= other.words_[w];
        return *this;
    }
    SmallSet& operator-=(SmallSet other) {
        for (int w = 0; w < Words; ++w) words_[w] &= ~other.words_[w];
        return *this;
    }
    friend SmallSet operator|(SmallSet one, SmallSet other) { return one |= other; }
    friend SmallSet operator-(SmallSet one, SmallSet other) { return one -= other; }
    friend SmallSet operator&(SmallSet one, SmallSet other) { return one - (one - other); }
    friend auto operator<=>(const SmallSet&, const SmallSet&) = default;

private:
    static int word_of(int member) { return Words == 1 ? 0 : member / 64; }

    [[nodiscard]] int first_word() const {
        int w = 0;
        while (w < Words - 1 && words_[w] == 0) ++w;
        return w;
    }

    std::array<std::uint64_t, Words> words_{};
};

using NarrowSet = SmallSet<1>;
using WideSet = SmallSet<4>;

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
