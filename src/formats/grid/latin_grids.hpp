#pragma once

#include "formats/grid/draw.hpp"
#include "formats/grid/grid_reader.hpp"

namespace puzzlesat::formats {

// What the formats of Sudoku and Latin squares share.

inline constexpr OptionSpec symbols_option{
    "symbols", "NAME", "The alphabet: odometer, decimal, hex, letters, base36 or from-zero",
    "as the file shows", true};
inline constexpr OptionSpec metadata_option{
    "metadata", "NAMES",
    "Fields, columns or sections that state no rule, between commas; text for the words beside a grid",
    "those whose names say so", true};

inline constexpr OptionSpec rule_option{.name = "rule",
                                        .value_name = "NAME",
                                        .help =
                                            "Add a rule for the whole grid, such as diagonal, windoku, "
                                            "anti-knight, anti-king or non-consecutive; it may be repeated",
                                        .default_text = "those that the file states",
                                        .is_in_archive = true,
                                        .is_repeatable = true};

inline constexpr OptionSpec ignore_drawings_option{
    "ignore-drawings", "", "Read an f-puzzles file even if some of its drawings repeat no rule", "refuse it",
    true};

/// By `--format` and the options above. Throws UserError for a bad one.
GridRequest puzzle_request(const Settings& settings, Boxes boxes);

/// Reads the solutions of such puzzles, each in its puzzle's symbols.
std::unique_ptr<SolutionReader> read_grid_solutions(std::unique_ptr<LineReader> input, Boxes boxes);

/// Whether an argument looks like a grid of at least so many cells. A mistyped puzzle should be told apart
/// from a missing file, so any longer one passes.
bool is_inline_grid(std::string_view argument, int fewest_cells);

}  // namespace puzzlesat::formats
