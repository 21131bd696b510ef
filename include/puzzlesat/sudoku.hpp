#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzlesat/solve.hpp"

namespace puzzlesat::api {

/// The solution's values are the cells row by row, from 1.
struct SudokuResult : Result {
    int box_rows = 0;
    int box_columns = 0;
    std::string line = {};  ///< The solution, as `--output line` prints it but for the line end.
    std::vector<std::string> warnings = {};  ///< What the reader had to guess.
};

/// The text is one puzzle of any size, in any form that the program reads. If it is not, Error gives the line
/// and the cause.
SudokuResult solve_sudoku(std::string_view text, const Options& options = {});

/// Solves classic 9x9 puzzles in place, far faster than one by one. Each has 81 cells, with 0 for a blank,
/// and stays as it is unless it is solved. The time limit is for each puzzle, and the threads share the
/// puzzles.
std::vector<Status> solve_sudoku_batch(std::span<std::uint8_t> cells, const Options& options = {});

}  // namespace puzzlesat::api
