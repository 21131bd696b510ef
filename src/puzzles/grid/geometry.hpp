#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::puzzles {

inline constexpr int largest_side = 256;

/// Smaller grids have no proper boxes, and are read only where a header or an option asks for them.
inline constexpr int smallest_boxed_side = 4;

/// Up to this side every value has a symbol of one character, so cells can run together.
inline constexpr int largest_run_together_side = 35;

/// Whether a kind of grid has boxes. One without may have any side, and a header that gives only that.
enum class Boxes : std::uint8_t { present, none };

/// The shape of a box, in a grid whose side is its area.
struct Box {
    int rows = 1;
    int columns = 1;

    [[nodiscard]] int side() const { return rows * columns; }
    [[nodiscard]] Box transposed() const { return {columns, rows}; }
    [[nodiscard]] std::string to_string() const;
    friend bool operator==(Box, Box) = default;
};

/// Nothing unless both numbers are positive and the side is at most `largest_side`.
std::optional<Box> make_box(int rows, int columns);

/// Reads `PxQ`.
std::optional<Box> parse_box(std::string_view text);

/// The box nearest to a square, with no more rows than columns. For a prime side that is one row.
Box squarest_box(int side);

/// The side of a square grid with this many cells, if there is one.
std::optional<int> side_of(std::size_t cell_count);

/// `r4c7`, for a cell numbered row by row from 0.
std::string cell_name(int cell, int side);

}  // namespace puzzlesat::puzzles
