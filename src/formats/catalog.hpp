#pragma once

#include "formats/format.hpp"
#include "puzzles/grid/grid.hpp"

namespace puzzlesat::formats {

// The formats, for the kinds to choose from.

/// Where a file leaves the shape of the boxes in doubt, the test tells which shape makes a proper puzzle.
using UniquenessTest = bool (*)(const Grid& grid, const Deadline& deadline);
Format sudoku_format(UniquenessTest has_one_solution);
/// Up to so many of the next puzzles, while they are classic, if the reader is that format's own. It waits
/// for a writer only until it has one.
ClassicGrids take_classic_grids(PuzzleReader& reader, std::size_t most);
/// `--box`. Throws UserError for a bad one.
std::optional<Box> box_setting(const Settings& settings);
/// Sets a generator's options from the four numbers `N p q M`: the side, the rows and columns of a box, and
/// the number of givens. Throws InputError.
void read_sudoku_parameters(LineReader& input, Settings& settings);

Format latin_format();
Format queens_format();
Format coloring_format();
Format magic_format();
Format word_search_format();
Format palindromes_format();
Format csp_format();
Format cnf_format();
Format opb_format();
Format wcnf_format();

extern const Protocol sat_competition;
extern const Protocol optimiser_competition;  ///< That of pseudo-Boolean and of MaxSAT solvers.

}  // namespace puzzlesat::formats
