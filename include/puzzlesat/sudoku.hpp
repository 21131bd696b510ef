#pragma once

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

}  // namespace puzzlesat::api
