#pragma once

#include "formats/drawing.hpp"
#include "formats/format.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat::formats {

/// Givens are bold and black, the rest blue.
Drawing paint_grid(const Grid& grid, const Picture& picture);

/// The layers of that picture that lie below the lines of the grid, and above them.
Drawing::Items paint_highlights(const Grid& grid, const Picture& picture);
/// With `spares_corner`, candidates leave room for the total of a cage.
Drawing::Items paint_digits(const Grid& grid, const Picture& picture, bool spares_corner = false);

}  // namespace puzzlesat::formats
