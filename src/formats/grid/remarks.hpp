#pragma once

#include <string_view>

#include "layers.hpp"

namespace puzzlesat::formats {

/// Whether QQWing prints such a line beside a grid: a statistic, a step or a verdict.
bool is_qqwing_remark(std::string_view line);

/// Whether it is a player's move, of those that Simple Sudoku saves below a grid: `I285`, `E63002`.
bool is_saved_move(std::string_view line);

/// Whether a title says that the grid below it is a solution.
bool announces_solution(std::string_view title);

}  // namespace puzzlesat::formats
