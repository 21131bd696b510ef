#pragma once

#include <utility>

#include "puzzles/common/reading.hpp"

namespace puzzlesat {

// A symmetry of the board is a number: bit 0 mirrors the rows, bit 1 the columns, and bit 2 then swaps them.
inline constexpr unsigned symmetry_count = 8;
inline constexpr unsigned half_turn = 0b011;
inline constexpr unsigned quarter_turn = 0b101;

inline Square image_of(Square square, unsigned symmetry, int size) {
    if ((symmetry & 1U) != 0) square.row = size - 1 - square.row;
    if ((symmetry & 2U) != 0) square.column = size - 1 - square.column;
    if ((symmetry & 4U) != 0) std::swap(square.row, square.column);
    return square;
}

}  // namespace puzzlesat
