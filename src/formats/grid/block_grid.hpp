#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/grid/line_window.hpp"

namespace puzzlesat::formats {

/// Lines at the top of a window that hold grids, one row each.
struct Block {
    int width = 0;
    std::vector<std::size_t> rows;  ///< Positions in the window.
    std::size_t end = 0;            ///< The position after the block.

    [[nodiscard]] bool has_whole_grids() const { return !rows.empty() && rows.size() % width == 0; }
};

/// The first lines of a window, each as a row of one grid.
Block top_square(int side);

/// A grid at the top of a window, or the fault in its place.
struct FoundGrid {
    RawGrid grid;
    std::size_t lines = 0;
};

/// The box that the bars and rules among these rows draw, if they agree on one.
std::optional<Box> drawn_box(LineWindow& window, std::span<const std::size_t> rows);

/// The block that starts at the window's first line. Rules are passed over, and so are blank lines between
/// the bands of one grid. With no rows, it is mere decoration.
Block find_block(LineWindow& window, std::optional<int> stated_side);

/// The block's grids. If rows are missing or left over, no grid in it can be trusted, and one fault stands
/// for them all.
std::vector<RawGrid> read_block(LineWindow& window, const Block& block);

}  // namespace puzzlesat::formats
