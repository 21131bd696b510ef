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

/// By `--format`, `--symbols` and `--metadata`. Throws UserError for a bad one.
GridRequest puzzle_request(const Settings& settings, Boxes boxes);

/// Reads the solutions of such puzzles, each in its puzzle's symbols.
std::unique_ptr<SolutionReader> read_grid_solutions(std::unique_ptr<LineReader> input, Boxes boxes);

/// Whether an argument looks like a grid of at least so many cells. A mistyped puzzle should be told apart
/// from a missing file, so any longer one passes.
bool is_inline_grid(std::string_view argument, int fewest_cells);

}  // namespace puzzlesat::formats
