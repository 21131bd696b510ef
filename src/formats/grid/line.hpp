#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/grid/raw_grid.hpp"
#include "layers.hpp"

namespace puzzlesat::formats {

/// One line of a grid file, cut into tokens and classed by its looks. Every text form is read from these.
struct Line {
    enum class Kind : std::uint8_t {
        blank,
        comment,
        rule,    ///< `+---+---+`
        filler,  ///< `---------` or `,,,,`: a rule or padding, or else a row of blanks.
        status,  ///< `unsatisfiable` and the like.
        text,    ///< A title, or anything else that is not made of cells.
        cells,
    };

    std::size_t number = 0;
    Kind kind = Kind::blank;
    std::string text;     ///< The whole line, without the spaces around it.
    std::string comment;  ///< What follows a `#`.
    std::string remarks;  ///< What stands before and after a long run of cells, which is then the one token.

    /// The runs between separators. Between commas, semicolons or tabs they may be empty.
    std::vector<std::string> tokens;
    /// The number of tokens before the first inner `|`, or 0.
    std::size_t tokens_before_bar = 0;
    /// By its looks, each character is a cell: `53..7....` or `53. .7. ...`.
    bool run_together = false;

    [[nodiscard]] bool may_be_row() const { return kind == Kind::cells || kind == Kind::filler; }

    [[nodiscard]] bool is_json() const {
        return text.starts_with('{') && text.find("\":") != std::string::npos;
    }

    /// The number of cells, by its looks.
    [[nodiscard]] int width() const;

    /// Whether it can be read as this many cells.
    [[nodiscard]] bool fits(int cell_count) const;

    /// The text of each cell, in the reading that `fits`, or else in the one that gives `width`.
    [[nodiscard]] std::vector<std::string_view> cells(int cell_count) const;

    /// How many cells come before the first bar or gap that could mark a box; 0 if none does.
    [[nodiscard]] int first_group_width() const;
};

/// A cell as programs print it, in our terms: `5.0` is 5, and `None`, `null` and `NaN` are blanks.
std::string plain_cell(std::string_view text);

Line scan_line(std::string_view text, std::size_t number);

/// Appends the line's `count` cells to the grid; or, if one is no symbol, sets the grid's fault.
void append_cells(const Line& line, int count, RawGrid& grid);

/// Sets the line's tokens and their number before the first bar.
void tokenize(std::string_view text, Line& line);

/// Whether QQWing prints such a line beside a grid: a statistic, a step or a verdict.
bool is_qqwing_remark(std::string_view line);

/// Whether it is a player's move, of those that Simple Sudoku saves below a grid: `I285`, `E63002`.
bool is_saved_move(std::string_view line);

/// Whether a title says that the grid below it is a solution.
bool announces_solution(std::string_view title);

}  // namespace puzzlesat::formats
