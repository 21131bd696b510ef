#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::puzzles {

/// Of all the equivalents of a classic grid, the first in lexicographic order, with a blank before any digit.
/// They come from renaming digits, reordering bands, stacks and the lines within them, and transposing.
ClassicCells canonical_form(const ClassicCells& grid);

}  // namespace puzzlesat::puzzles
