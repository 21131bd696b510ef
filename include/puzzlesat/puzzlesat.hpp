#pragma once

// The whole library. Nothing in it prints or exits, and separate calls may run on separate threads.

#include "puzzlesat/clauses.hpp"  // IWYU pragma: export
#include "puzzlesat/compare.hpp"  // IWYU pragma: export
#include "puzzlesat/formula.hpp"  // IWYU pragma: export
#include "puzzlesat/model.hpp"    // IWYU pragma: export
#include "puzzlesat/puzzle.hpp"   // IWYU pragma: export
#include "puzzlesat/setting.hpp"  // IWYU pragma: export
#include "puzzlesat/solve.hpp"    // IWYU pragma: export
#include "puzzlesat/solver.hpp"   // IWYU pragma: export
#include "puzzlesat/sudoku.hpp"   // IWYU pragma: export
