#pragma once

#include <array>
#include <bit>

#include "model/domains.hpp"

namespace puzzlesat::propagation {

/// A set of the numbers below `capacity`. Unlike std::bitset, it finds its members a word at a time.
template <int WordCount>
struct ValueSet {
    using Word = Domains::Word;
    static constexpr int capacity = WordCount * Domains::word_bits;

    std::array<Word, WordCount> words;

    /// Number b stands for the value `from + b`.
    static ValueSet of(const Domains& domains, Var x, int from) {
        return made([&](int w) { return domains.window(x, from + w * Domains::word_bits); });
    }

    static ValueSet only(int number) {
        ValueSet set{};
        set.add_if(true, number);
        return set;
    }

    void add_if(bool condition, int number) {
        const auto at = static_cast<unsigned>(number);
        words[WordCount == 1 ? 0 : at / Domains::word_bits] |= static_cast<Word>(condition)
                                                               << (at % Domains::word_bits);
    }

    [[nodiscard]] bool any() const {
        Word all = 0;
        for (const Word word : words) all |= word;
        return all != 0;
    }

    /// The set must not be empty.
    [[nodiscard]] int first() const {
        int w = 0;
        while (w + 1 < WordCount && words[w] == 0) ++w;
        return w * Domains::word_bits + std::countr_zero(words[w]);
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (int w = 0; w < WordCount; ++w) {
            for_each_bit(words[w], [&](int bit) { visit(w * Domains::word_bits + bit); });
        }
    }

    ValueSet operator~() const {
        return made([&](int w) { return ~words[w]; });
    }
    ValueSet operator&(const ValueSet& other) const {
        return made([&](int w) { return words[w] & other.words[w]; });
    }
    ValueSet operator|(const ValueSet& other) const {
        return made([&](int w) { return words[w] | other.words[w]; });
    }
    ValueSet operator-(const ValueSet& other) const { return *this & ~other; }

private:
    template <class MakeWord>
    static ValueSet made(MakeWord make_word) {
        ValueSet set;
        for (int w = 0; w < WordCount; ++w) set.words[w] = make_word(w);
        return set;
    }
};

}  // namespace puzzlesat::propagation
