#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <utility>

#include "specialists/sudoku9/packed_grid.hpp"

// Wide vectors are passed only between functions that are `always_inline`; see PUZZLESAT_FOR_AVX2.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace puzzlesat::specialists {

template <int Lanes>
struct SliceTypes;

template <>
struct SliceTypes<128> {
    using Words = std::uint64_t __attribute__((vector_size(16)));
    using Bytes = std::uint8_t __attribute__((vector_size(16)));
};

template <>
struct SliceTypes<256> {
    using Words = std::uint64_t __attribute__((vector_size(32)));
    using Bytes = std::uint8_t __attribute__((vector_size(32)));
};

template <>
struct SliceTypes<512> {
    using Words = std::uint64_t __attribute__((vector_size(64)));
    using Bytes = std::uint8_t __attribute__((vector_size(64)));
};

/// Grids turned on their side: slice i holds bit i of every grid, and each grid has one lane, the same bit
/// position in all slices. So one instruction on slices does the same step in all grids.
///
/// The turn transposes squares of 128 by 128 bits, first their bytes and then the bits within those. A
/// wider vector holds two or four such squares side by side.
template <int Lanes>
class BitSlices {
public:
    using Slice = typename SliceTypes<Lanes>::Words;

    Slice& operator[](int bit) { return slices_[bit]; }

    void load(PackedGrid* grids) {
        for (int square = 0; square < squares; ++square) {
            for (int offset = 0; offset < 8; ++offset) {
                Block rows;
#pragma GCC unroll 16
                for (int i = 0; i < 16; ++i) rows[i] = read(grids + 8 * i + offset, square);
                transpose_bytes(rows);
                for (int i = 0; i < 16; ++i) slices_[128 * square + 8 * i + offset] = rows[i];
            }
            transpose_bits(square);
        }
    }

    /// This spoils the slices.
    void store(PackedGrid* grids) {
        for (int square = 0; square < squares; ++square) {
            transpose_bits(square);
            for (int offset = 0; offset < 8; ++offset) {
                Block rows;
                for (int i = 0; i < 16; ++i) rows[i] = slices_[128 * square + 8 * i + offset];
                transpose_bytes(rows);
#pragma GCC unroll 16
                for (int i = 0; i < 16; ++i) write(rows[i], grids + 8 * i + offset, square);
            }
        }
    }

private:
    template <int Width>
    using Words = typename SliceTypes<Width>::Words;
    using Bytes = typename SliceTypes<Lanes>::Bytes;
    using Block = std::array<Slice, 16>;
    static constexpr int squares = PackedGrid::byte_count / 16;

    /// Sixteen bytes of this grid, and of each 128th after it.
    template <int Width = Lanes>
    [[gnu::always_inline]] static Words<Width> read(PackedGrid* grid, int square) {
        if constexpr (Width == 128) {
            Words<128> bytes;
            std::memcpy(&bytes, grid->bytes() + 16 * square, sizeof(bytes));
            return bytes;
        } else {
            return pick<0>(read<Width / 2>(grid, square), read<Width / 2>(grid + Width / 2, square),
                           std::make_integer_sequence<int, Width / 64>());
        }
    }

    template <int Width = Lanes>
    [[gnu::always_inline]] static void write(const Words<Width>& row, PackedGrid* grid, int square) {
        if constexpr (Width == 128) {
            std::memcpy(grid->bytes() + 16 * square, &row, sizeof(row));
        } else {
            constexpr std::make_integer_sequence<int, Width / 128> half;
            write<Width / 2>(pick<0>(row, row, half), grid, square);
            write<Width / 2>(pick<Width / 128>(row, row, half), grid + Width / 2, square);
        }
    }

    /// The words of `a` and then `b`, from word `From` on.
    template <int From, class Vector, int... I>
    [[gnu::always_inline]] static Words<64 * sizeof...(I)> pick(const Vector& a, const Vector& b,
                                                                std::integer_sequence<int, I...> /*words*/) {
        return __builtin_shufflevector(a, b, (From + I)...);
    }

    /// Within each 16 bytes: those of `a` and `b` in turns, from byte `From` on.
    template <int From, int... I>
    [[gnu::always_inline]] static Slice zip(const Slice& a, const Slice& b,
                                            std::integer_sequence<int, I...> /*bytes*/) {
        return reinterpret_cast<Slice>(
            __builtin_shufflevector(reinterpret_cast<Bytes>(a), reinterpret_cast<Bytes>(b),
                                    (I / 16 * 16 + From + I % 16 / 2 + I % 2 * (Lanes / 8))...));
    }

    /// Four perfect shuffles.
    static void transpose_bytes(Block& rows) {
        constexpr std::make_integer_sequence<int, Lanes / 8> bytes;
#pragma GCC unroll 4
        for (int shuffle = 0; shuffle < 4; ++shuffle) {
            Block next;
            for (int i = 0; i < 8; ++i) {
                next[2 * i] = zip<0>(rows[i], rows[i + 8], bytes);
                next[2 * i + 1] = zip<8>(rows[i], rows[i + 8], bytes);
            }
            for (int i = 0; i < 16; ++i) rows[i] = next[i];
        }
    }

    void transpose_bits(int square) {
        for (int first = 128 * square; first < 128 * (square + 1); first += 8) {
            swap_corners<1>(first, 0x5555555555555555U);
            swap_corners<2>(first, 0x3333333333333333U);
            swap_corners<4>(first, 0x0f0f0f0f0f0f0f0fU);
        }
    }

    template <int Distance>
    void swap_corners(int first, std::uint64_t mask) {
        for (int pair = 0; pair < 4; ++pair) {
            const int upper = first + pair / Distance * 2 * Distance + pair % Distance;
            const Slice change = ((slices_[upper] >> Distance) ^ slices_[upper + Distance]) & mask;
            slices_[upper + Distance] ^= change;
            slices_[upper] ^= change << Distance;
        }
    }

    std::array<Slice, 8 * PackedGrid::byte_count> slices_;
};

}  // namespace puzzlesat::specialists
