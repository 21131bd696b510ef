#pragma once

#include "puzzles/grid/making/dig.hpp"

namespace puzzlesat {

/// A `Digger` for 9x9 with boxes of 3x3, which puts the questions of all digs to the kernel together.
void dig_nines(std::span<Dig> digs, const Deadline& deadline);

}  // namespace puzzlesat
