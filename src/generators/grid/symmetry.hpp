#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "base/choices.hpp"

namespace puzzlesat::generators {

/// Of the pattern of givens.
enum class Symmetry : std::uint8_t {
    none,
    rotate180,
    rotate90,
    mirror,
    flip,
    diagonal,
    antidiagonal,
    dihedral
};

inline constexpr std::array<Choice<Symmetry>, 8> symmetries{{
    {Symmetry::none, "none"},
    {Symmetry::rotate180, "rotate180"},
    {Symmetry::rotate90, "rotate90"},
    {Symmetry::mirror, "mirror"},
    {Symmetry::flip, "flip"},
    {Symmetry::diagonal, "diagonal"},
    {Symmetry::antidiagonal, "antidiagonal"},
    {Symmetry::dihedral, "dihedral"},
}};

/// Cells that are all given or all blank.
using Orbit = std::vector<int>;

std::vector<Orbit> orbits_of(Symmetry symmetry, int side);

/// Whether some of the orbits have exactly so many cells together.
bool can_cover(const std::vector<Orbit>& orbits, int cells);

}  // namespace puzzlesat::generators
