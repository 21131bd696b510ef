#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "layers.hpp"

namespace puzzlesat::puzzles {

/// A place on a board, counted from 0.
struct Square {
    int row = 0;
    int column = 0;
    friend auto operator<=>(const Square&, const Square&) = default;

    /// `r4c7`, counted from 1.
    [[nodiscard]] std::string name() const;
    static std::optional<Square> named(std::string_view word);
};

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

}  // namespace puzzlesat::puzzles
