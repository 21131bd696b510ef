#pragma once

#include "puzzles/kind.hpp"

namespace puzzlesat {

Kind sudoku_kind();

}  // namespace puzzlesat
