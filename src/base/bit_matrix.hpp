#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/deadline.hpp"

namespace puzzlesat::base {

/// Rows of bits, all clear at first. Bit c of a row is bit `c % 64` of its word `c / 64`.
class BitMatrix {
public:
    using Word = std::uint64_t;
    static constexpr int word_bits = 64;

    /// Clearing a gigabyte takes a while, so this throws Stopped when the deadline expires.
    BitMatrix(int rows, int columns, const Deadline& deadline) : row_words_(words_for(columns)) {
        words_.reserve(row_words_ * rows);
        for (int r = 1; r <= rows; ++r) {
            if (r % word_bits == 0) deadline.check();
            words_.resize(row_words_ * r);
        }
    }

    /// As a real number, so that it cannot overflow.
    static double bytes_for(std::int64_t rows, std::int64_t columns) {
        return static_cast<double>(rows) * static_cast<double>(words_for(columns) * sizeof(Word));
    }

    [[nodiscard]] std::span<Word> row(int r) { return {words_.data() + row_words_ * r, row_words_}; }
    [[nodiscard]] bool test(int r, int c) const { return (words_[index(r, c)] & bit(c)) != 0; }
    void set(int r, int c) { words_[index(r, c)] |= bit(c); }
    void clear(int r, int c) { words_[index(r, c)] &= ~bit(c); }

private:
    static std::size_t words_for(std::int64_t columns) { return (columns + word_bits - 1) / word_bits; }
    static Word bit(int c) { return Word{1} << (static_cast<unsigned>(c) % word_bits); }
    [[nodiscard]] std::size_t index(int r, int c) const { return row_words_ * r + c / word_bits; }

    std::size_t row_words_;
    std::vector<Word> words_;
};

}  // namespace puzzlesat::base
