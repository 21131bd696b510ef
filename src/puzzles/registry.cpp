#include "puzzles/registry.hpp"

#include <algorithm>
#include <array>

#include "puzzles/sudoku/kind.hpp"

namespace puzzlesat {

std::span<const Kind> all_kinds() {
    static const std::array kinds{
        sudoku_kind(),
    };
    return kinds;
}

const Kind* find_kind(std::string_view name) {
    const auto found = std::ranges::find(all_kinds(), name, &Kind::name);
    return found == all_kinds().end() ? nullptr : &*found;
}

}  // namespace puzzlesat
