#pragma once

#include "puzzles/grid/geometry.hpp"
#include "puzzles/kind.hpp"

namespace puzzlesat {

/// The value of `--box`. Throws UserError for a bad one.
std::optional<Box> box_setting(const KindSettings& settings);

std::unique_ptr<Generator> make_sudoku_generator(const KindSettings& settings,
                                                 std::unique_ptr<LineReader> input);

Kind sudoku_kind();

}  // namespace puzzlesat
