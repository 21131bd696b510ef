#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "puzzles/grid/geometry.hpp"
#include "puzzles/grid/symbols.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat {

/// For each cell, the rising values that its pencil marks leave, or none if it has no marks. Empty if no cell
/// has.
using Marks = std::vector<std::vector<int>>;

/// A grid puzzle as stated.
struct Grid {
    Box box;
    Alphabet alphabet = Alphabet::odometer;
    std::vector<int> givens;       ///< Row by row, 0 for a blank.
    Boxes boxes = Boxes::present;  ///< With none, the box is a whole row.
    int largest_value = box.side();
    Marks marks = {};

    [[nodiscard]] int side() const { return box.side(); }

    [[nodiscard]] bool allows(int cell, int value) const {
        return marks.empty() || marks[cell].empty() || std::ranges::binary_search(marks[cell], value);
    }

    /// The rows between two thick lines.
    [[nodiscard]] int band() const { return boxes == Boxes::none ? side() : box.rows; }
};

/// Why these values cannot be the grid's, before any rule is asked: a blank, a value out of range, a changed
/// given.
std::optional<std::string> find_misfit(const Grid& grid, std::span<const int> values);

/// What the givens and the marks say of each cell, without the rules.
Domains stated_domains(const Grid& grid);

/// The givens, row by row.
Premises given_premises(const Grid& grid);

/// For each cell, whether the picture highlights it.
std::vector<bool> marked_cells(const Grid& grid, const Picture& picture);

/// Groups of candidates, with `row_end` between the rows and no end of line after the last.
std::string draw_groups(const Grid& grid, const Domains& candidates, char row_end);

/// Rows between rules and bars. Beside a solution, givens are bold in colour and in brackets without.
/// Highlighted cells stand between stars.
std::string draw_boxed(const Grid& grid, const Picture& picture);

/// A page for printing, 180 mm wide. Givens are bold and black, the rest blue.
std::string draw_svg(const Grid& grid, const Picture& picture);

/// The values on one line, without its end: run together up to a side of 35, else spaced. Decimal
/// symbols cannot run together, so there the odometer stands in.
std::string draw_line(const Grid& grid, std::span<const int> values);

/// The alphabet that `draw_line` writes.
Alphabet line_alphabet(const Grid& grid);

/// Plain rows, as they stand below an `N p q` header.
std::string draw_rows(const Grid& grid, std::span<const int> values);

}  // namespace puzzlesat
