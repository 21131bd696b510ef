#pragma once

#include <optional>

#include "formats/grid/block_grid.hpp"
#include "formats/grid/grid_reader.hpp"
#include "formats/grid/header.hpp"

namespace puzzlesat::formats {

/// The grid at the top of the window, if its cells are groups of candidates such as `1567` or `1/12/16`: in
/// rows, or on one line, or as 81 runs of nine places. Unless the request names this format there may be no
/// blanks, so that a slip in an ordinary grid stays an error.
std::optional<FoundGrid> read_pencil_marks(LineWindow& window, const GridRequest& request,
                                           const Stated& stated);

}  // namespace puzzlesat::formats
