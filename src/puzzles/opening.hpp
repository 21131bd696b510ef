#pragma once

#include <memory>

#include "puzzles/kind.hpp"

namespace puzzlesat {

/// Reads an input as that kind, in whichever form `show` may have saved it. A file of another kind, or in a
/// format that none reads, is refused as what it seems to be.
std::unique_ptr<PuzzleReader> open_puzzles(const Kind& kind, std::unique_ptr<LineReader> input,
                                           const KindSettings& settings);

}  // namespace puzzlesat
