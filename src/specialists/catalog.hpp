#pragma once

#include "puzzles/grid/latin_grid.hpp"
#include "specialists/specialist.hpp"

namespace puzzlesat::specialists {

// The specialists, for the kinds to choose from.

extern const Specialist sudoku9_bit_sliced;
std::unique_ptr<PuzzleBlock> make_sudoku9_block(ClassicGrids grids);
/// A solution other than this one, if one turns up within some milliseconds. Throws Stopped.
std::optional<Assignment> second_grid_solution(const LatinGrid& puzzle, const Assignment& first,
                                               const Deadline& deadline);
/// The same for any puzzle that has bit filters, within about a second.
std::optional<Assignment> second_by_bit_sets(const Puzzle& puzzle, const Assignment& first,
                                             const Deadline& deadline);

/// The steps that a person would take to this solution. All arguments must outlive the result. Throws
/// Stopped.
std::unique_ptr<StepSource> human_steps(const GridPuzzle& puzzle, const Assignment& solution, bool is_unique,
                                        const Deadline& deadline);
/// The solution must be the only one. Throws Stopped.
Rating human_rating(const GridPuzzle& puzzle, const Assignment& solution, const Deadline& deadline);

/// For a large Latin square with few givens. It gives up where it finds no solution.
extern const Specialist latin_kempe_chains;

extern const Specialist queens_min_conflicts;
extern const Specialist queens_bitmask_count;
/// DSATUR, where it needs no more colours than are given. Else it closes the gap between the bounds.
extern const Specialist chromatic_bounds;
/// Fills an empty magic square by the classical rules.
extern const Specialist magic_construction;
/// For the fewest cuts and for the count.
extern const Specialist palindromes_dynamic_programming;

}  // namespace puzzlesat::specialists
