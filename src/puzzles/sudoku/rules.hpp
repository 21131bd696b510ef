#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "puzzles/grid/geometry.hpp"

namespace puzzlesat {

/// Two cells that hold the same value and should not.
struct Clash {
    int first;
    int second;
    std::string_view house;  ///< "row", "column" or "box".
    int house_number;        ///< From 1; boxes count row by row.
};

/// The first clash among values from 0 to the side, where 0 is a blank.
std::optional<Clash> find_clash(std::span<const int> values, Box box);

/// The box for a grid whose file gives none: the squarest, or its transpose if only that avoids a clash.
Box default_box(std::span<const int> givens, int side);

}  // namespace puzzlesat
