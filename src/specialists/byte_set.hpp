#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "base/random.hpp"
#include "model/domains.hpp"

namespace puzzlesat::specialists {

/// A set of numbers from 0 to 255.
class ByteSet {
public:
    static constexpr int capacity = 256;

    void flip(int number) { words_[number / 64] ^= bit_of(number); }
    void insert(int number) { words_[number / 64] |= bit_of(number); }
    [[nodiscard]] bool has(int number) const { return (words_[number / 64] & bit_of(number)) != 0; }
    [[nodiscard]] bool is_empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }

    [[nodiscard]] int size() const {
        int size = 0;
        for (const std::uint64_t word : words_) size += count_bits(word);
        return size;
    }

    /// The member that has so many below it.
    [[nodiscard]] int at(int rank) const {
        int index = 0;
        for (; rank >= count_bits(words_[index]); ++index) rank -= count_bits(words_[index]);
        std::uint64_t word = words_[index];
        for (; rank > 0; --rank) word &= word - 1;
        return 64 * index + std::countr_zero(word);
    }

    [[nodiscard]] std::optional<int> pick(Random& random) const {
        return is_empty() ? std::nullopt : std::optional(at(static_cast<int>(random.below(size()))));
    }

    template <class Visit>
    void for_each(Visit visit) const {
        for (int index = 0; index < std::ssize(words_); ++index) {
            for (std::uint64_t word = words_[index]; word != 0; word &= word - 1)
                visit(64 * index + std::countr_zero(word));
        }
    }

    friend ByteSet operator&(ByteSet a, const ByteSet& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= b.words_[i];
        return a;
    }
    friend ByteSet operator|(ByteSet a, const ByteSet& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] |= b.words_[i];
        return a;
    }
    friend ByteSet operator-(ByteSet a, const ByteSet& b) {
        for (std::size_t i = 0; i < a.words_.size(); ++i) a.words_[i] &= ~b.words_[i];
        return a;
    }
    friend auto operator<=>(const ByteSet&, const ByteSet&) = default;

private:
    static std::uint64_t bit_of(int number) {
        return std::uint64_t{1} << (static_cast<unsigned>(number) % 64);
    }

    std::array<std::uint64_t, capacity / 64> words_{};
};

}  // namespace puzzlesat::specialists
