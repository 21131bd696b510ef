#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <iterator>
#include <optional>
#include <vector>

#include "base/bits.hpp"
#include "base/random.hpp"
#include "layers.hpp"

namespace puzzlesat::specialists {

/// Numbers from 0 to below 64 times `Words`, such as digits, places in a house or vertices.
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
        set.insert(member);
        return set;
    }
    static SmallSet below(int count) {
        SmallSet set;
        for (int w = 0; w < Words && 64 * w < count; ++w) set.words_[w] = low_bits(count - 64 * w);
        return set;
    }

    void insert(int member) { words_[word_of(member)] |= bit_of(member); }
    void flip(int member) { words_[word_of(member)] ^= bit_of(member); }

    [[nodiscard]] bool has(int member) const { return (words_[word_of(member)] & bit_of(member)) != 0; }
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

    /// The member that has so many below it.
    [[nodiscard]] int at(int rank) const {
        int w = 0;
        for (; rank >= count_bits(words_[w]); ++w) rank -= count_bits(words_[w]);
        std::uint64_t word = words_[w];
        for (; rank > 0; --rank) word &= word - 1;
        return 64 * w + std::countr_zero(word);
    }
    [[nodiscard]] std::optional<int> pick(Random& random) const {
        return empty() ? std::nullopt : std::optional(at(static_cast<int>(random.below(size()))));
    }

    /// Quicker than the iterator where there are several words.
    template <class Visit>
    void for_each(Visit visit) const {
        for (int w = 0; w < Words; ++w) for_each_bit(words_[w], [&](int bit) { visit(64 * w + bit); });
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
    static std::uint64_t bit_of(int member) {
        return std::uint64_t{1} << (static_cast<unsigned>(member) % 64);
    }

    [[nodiscard]] int first_word() const {
        int w = 0;
        while (w < Words - 1 && words_[w] == 0) ++w;
        return w;
    }

    std::array<std::uint64_t, Words> words_{};
};

using NarrowSet = SmallSet<1>;
using WideSet = SmallSet<4>;

}  // namespace puzzlesat::specialists
