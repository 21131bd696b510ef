#pragma once

#include "puzzles/grid/making/grid_generator.hpp"

namespace puzzlesat {

/// Digs puzzles with one solution, until one has the givens and the grade that the settings ask for. `blank`
/// has their shape and symbols. Throws UserError for a bad setting.
std::unique_ptr<Generator> make_unique_generator(const GridFamily& family, const Grid& blank,
                                                 std::optional<int> givens, const KindSettings& settings);

}  // namespace puzzlesat
