#pragma once

#include "formats/format.hpp"
#include "puzzles/grid/grid.hpp"
#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat::formats {

/// For each cell, whether the picture highlights it.
std::vector<bool> marked_cells(const Grid& grid, const Picture& picture);

/// Groups of candidates, with `row_end` between the rows and no end of line after the last.
std::string draw_groups(const Grid& grid, const Domains& candidates, char row_end);

/// What `draw_boxed` writes for each cell.
std::vector<std::string> cell_texts(const Grid& grid, const Picture& picture,
                                    const std::vector<bool>& is_marked);

/// Rows between rules and bars. Beside a solution, givens are bold in colour and in brackets without.
/// Highlighted cells stand between stars.
std::string draw_boxed(const Grid& grid, const Picture& picture);

/// The values on one line, without its end: run together up to a side of 35, else spaced. Decimal
/// symbols cannot run together, so there the odometer stands in.
std::string draw_line(const Grid& grid, std::span<const int> values);

/// The alphabet that `draw_line` writes.
Alphabet line_alphabet(const Grid& grid);

/// Plain rows, as they stand below an `N p q` header.
std::string draw_rows(const Grid& grid, std::span<const int> values);

std::string draw_sudoku(const Grid& grid, const Picture& picture);
std::string draw_latin_square(const Grid& grid, const Picture& picture);
void describe_grid(const Grid& grid, Json& object);

}  // namespace puzzlesat::formats
