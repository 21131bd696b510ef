#include "puzzles/kind.hpp"

#include "puzzles/bundle.hpp"

namespace puzzlesat {

std::unique_ptr<Bundle> PuzzleReader::next_bundle() {
    return nullptr;
}

}  // namespace puzzlesat
