#pragma once

#include "harness/models.hpp"
#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::test {

/// A rule of this type that fits a board of this side with boxes. Mostly it holds in the solution.
Rule random_rule(const RuleType& type, const Filling& solution, Random& random);

/// A board with few completions, and rules of these types.
Board random_variant(Box box, std::span<const RuleType* const> types, Random& random);

/// Those that can stand on such a board.
std::vector<const RuleType*> clue_types_for(int side);

/// By plain backtracking, every way to fill the rows, columns and boxes. It knows no other rule.
std::vector<std::vector<int>> completions_by_hand(const Grid& grid);

/// Those of them that the puzzle's checker accepts.
Solutions checked_completions(const GridPuzzle& puzzle);

}  // namespace puzzlesat::test
