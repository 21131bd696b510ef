#pragma once

#include <compare>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "layers.hpp"

namespace puzzlesat::puzzles {

/// A cell by its row and column, from 0. A clue beside the grid stands at -1, or one past the last.
struct Place {
    int row = 0;
    int column = 0;

    Place operator+(Place step) const { return {row + step.row, column + step.column}; }
    Place operator-(Place other) const { return {row - other.row, column - other.column}; }
    /// Whether they share an edge.
    [[nodiscard]] bool borders(Place other) const {
        return std::abs(row - other.row) + std::abs(column - other.column) == 1;
    }
    /// `r4c7`, counted from 1.
    [[nodiscard]] std::string name() const;
    /// In either case.
    static std::optional<Place> named(std::string_view word);
    friend auto operator<=>(Place, Place) = default;
};

// A symmetry of the board is a set of these three bits, which apply in this order.
inline constexpr unsigned reverse_rows = 1;
inline constexpr unsigned reverse_columns = 2;
inline constexpr unsigned transpose = 4;

inline constexpr unsigned symmetry_count = 8;
inline constexpr unsigned half_turn = reverse_rows | reverse_columns;
inline constexpr unsigned quarter_turn = reverse_rows | transpose;

inline Place image_of(Place place, unsigned symmetry, int size) {
    if ((symmetry & reverse_rows) != 0) place.row = size - 1 - place.row;
    if ((symmetry & reverse_columns) != 0) place.column = size - 1 - place.column;
    if ((symmetry & transpose) != 0) std::swap(place.row, place.column);
    return place;
}

}  // namespace puzzlesat::puzzles
