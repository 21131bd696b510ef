#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::specialists {

/// The candidates of a 9x9 grid in 768 bits, with room for what a round of propagation says of them.
///
///     bits    0 .. 728          752 .. 759       760 .. 767
///             9 * cell + digit  cell to split    flags
class alignas(32) PackedGrid {
public:
    static constexpr int byte_count = 96;
    static constexpr int split_byte = 94;
    static constexpr int flag_byte = 95;
    enum Flag : std::uint8_t { dead, moving, open };

    /// Bit 0 stands for the value 1.
    using Digits = unsigned;
    static constexpr Digits all_digits = 511;

    PackedGrid() = default;

    explicit PackedGrid(const ClassicCells& givens) {
        constexpr std::array<std::uint64_t, 10> digits_of{all_digits, 1, 2, 4, 8, 16, 32, 64, 128, 256};
        // Eight cells fill nine bytes.
        for (int group = 0; group < 10; ++group) {
            std::uint64_t low = 0;
            for (int i = 0; i < 8; ++i) low |= digits_of[givens[8 * group + i]] << (9 * i);
            for (int i = 0; i < 8; ++i) bytes_[9 * group + i] = static_cast<std::uint8_t>(low >> (8 * i));
            bytes_[9 * group + 8] = static_cast<std::uint8_t>(digits_of[givens[8 * group + 7]] >> 1U);
        }
        toggle(80, static_cast<Digits>(digits_of[givens[80]]));
    }

    [[nodiscard]] Digits candidates(int cell) const {
        const int at = 9 * cell / 8;
        return ((bytes_[at] | Digits{bytes_[at + 1]} << 8U) >> (cell % 8)) & all_digits;
    }

    void toggle(int cell, Digits digits) {
        bytes_[9 * cell / 8] ^= static_cast<std::uint8_t>(digits << (cell % 8));
        bytes_[9 * cell / 8 + 1] ^= static_cast<std::uint8_t>(digits >> (8 - cell % 8));
    }

    void remove(int cell, Digits digits) { toggle(cell, candidates(cell) & digits); }

    /// Of a grid with one candidate in each cell.
    [[nodiscard]] ClassicCells values() const {
        ClassicCells cells;
#pragma GCC unroll 81
        for (int cell = 0; cell < 81; ++cell)
            cells[cell] = static_cast<std::uint8_t>(std::countr_zero(candidates(cell) | 512U) + 1);
        return cells;
    }

    [[nodiscard]] std::uint8_t flags() const { return bytes_[flag_byte]; }
    [[nodiscard]] bool is(Flag flag) const { return ((flags() >> flag) & 1U) != 0; }
    [[nodiscard]] int cell_to_split() const { return bytes_[split_byte]; }

    [[nodiscard]] std::uint8_t* bytes() { return bytes_.data(); }

private:
    std::array<std::uint8_t, byte_count> bytes_{};
};

/// With its pencil marks.
inline PackedGrid packed(const Grid& grid) {
    PackedGrid candidates(classic_cells(grid.givens));
    for (int cell = 0; cell < std::ssize(grid.marks); ++cell) {
        for (int value = 1; value <= 9 && grid.givens[cell] == 0; ++value) {
            if (!grid.allows(cell, value)) candidates.remove(cell, 1U << (value - 1));
        }
    }
    return candidates;
}

}  // namespace puzzlesat::specialists
