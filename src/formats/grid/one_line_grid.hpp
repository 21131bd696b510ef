#pragma once

#include <optional>

#include "formats/grid/grid_reader.hpp"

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

}  // namespace puzzlesat::formats
