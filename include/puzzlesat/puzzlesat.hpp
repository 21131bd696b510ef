#pragma once

// The whole library. Nothing in it prints or exits, and separate calls may run on separate threads.

#include "puzzlesat/model.hpp"   // IWYU pragma: export
#include "puzzlesat/solve.hpp"   // IWYU pragma: export
#include "puzzlesat/sudoku.hpp"  // IWYU pragma: export
