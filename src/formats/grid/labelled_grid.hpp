#pragma once

#include <optional>

#include "formats/grid/block_grid.hpp"

namespace puzzlesat::formats {

/// The grid at the top of the window, if its first line numbers or letters the columns, as spreadsheets and
/// data frames do. Its rows may have such labels too.
std::optional<FoundGrid> read_labelled_grid(LineWindow& window, Boxes boxes);

}  // namespace puzzlesat::formats
