#pragma once

#include <utility>

#include "puzzles/common/reading.hpp"

namespace puzzlesat {

// A symmetry of the board is a set of these three bits, which apply in this order.
inline constexpr unsigned reverse_rows = 1;
inline constexpr unsigned reverse_columns = 2;
inline constexpr unsigned transpose = 4;

inline constexpr unsigned symmetry_count = 8;
inline constexpr unsigned half_turn = reverse_rows | reverse_columns;
inline constexpr unsigned quarter_turn = reverse_rows | transpose;

inline Square image_of(Square square, unsigned symmetry, int size) {
    if ((symmetry & reverse_rows) != 0) square.row = size - 1 - square.row;
    if ((symmetry & reverse_columns) != 0) square.column = size - 1 - square.column;
    if ((symmetry & transpose) != 0) std::swap(square.row, square.column);
    return square;
}

}  // namespace puzzlesat
