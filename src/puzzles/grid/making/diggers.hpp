#pragma once

#include <cstdint>

#include "puzzles/grid/deduction/technique.hpp"
#include "puzzles/grid/making/dig.hpp"

namespace puzzlesat {

/// Searches for another solution, with at most so many decisions for each given.
Digger searching_digger(std::int64_t most_decisions);

/// Lets a given go only if techniques up to this one find it again. It must be no guess.
Digger deducing_digger(Technique hardest);

}  // namespace puzzlesat
