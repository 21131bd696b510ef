#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "puzzles/square.hpp"

namespace puzzlesat::specialists {

/// The squares of a row that a queen attacks or stands on. Bit c is column c, and bits past the board may be
/// set.
std::uint32_t attacked_in_row(Square queen, int row);

/// Gets the number of solutions found since its last call, and returns whether to go on.
using Tally = std::function<bool(std::uint64_t)>;

/// Counts the ways to fill the other rows of a board of up to 32. False if the tally stopped it.
bool count_completions(int size, std::span<const Square> queens, const Tally& tally);

}  // namespace puzzlesat::specialists
