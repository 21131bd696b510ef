#pragma once

#include "formats/format.hpp"

namespace puzzlesat::formats {

/// Boards, sizes with named squares, and lines with a column for each row. Throws UserError for a bad
/// setting.
std::unique_ptr<PuzzleReader> read_queens_puzzles(std::unique_ptr<LineReader> input,
                                                  const Settings& settings);

/// A board, or a column for each row.
Claim read_queens_claim(const Puzzle& puzzle, LineReader& input);

}  // namespace puzzlesat::formats
