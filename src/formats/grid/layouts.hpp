// The ways in which a grid can stand in plain text. Each has a file of its own.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "formats/grid/grid_reader.hpp"
#include "formats/grid/header.hpp"
#include "formats/grid/line_window.hpp"

namespace puzzlesat::formats {

/// Whether a line is too long to be a row of any grid.
bool is_too_long_for_a_row(const Line& line);

/// Whether the window's first line holds a whole grid rather than its first row. Sixteen cells can be a
/// 4x4 or a row of a 16x16; a stated side settles that, or else the symbols and the lines below.
/// Where only a guess is left, `warnings` gets a line.
bool starts_with_one_liner(LineWindow& window, std::optional<int> stated_side, Boxes boxes,
                           std::vector<std::string>& warnings);

/// The grid that a line holds, row after row.
RawGrid read_one_liner(const Line& line, const GridRequest& request);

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

/// The grid at the top of the window, if its first line numbers or letters the columns, as spreadsheets and
/// data frames do. Its rows may have such labels too.
std::optional<FoundGrid> read_labelled_grid(LineWindow& window, Boxes boxes);

/// The grid at the top of the window, if its cells are groups of candidates such as `1567` or `1/12/16`: in
/// rows, or on one line, or as 81 runs of nine places. Unless the request names this format there may be no
/// blanks, so that a slip in an ordinary grid stays an error.
std::optional<FoundGrid> read_pencil_marks(LineWindow& window, const GridRequest& request,
                                           const Stated& stated);

}  // namespace puzzlesat::formats
