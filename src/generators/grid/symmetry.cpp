#include "generators/grid/symmetry.hpp"

#include <algorithm>

#include "puzzles/place.hpp"

namespace puzzlesat::generators {

namespace {

/// Those of `image_of` that make up the rest.
std::vector<unsigned> generators_of(Symmetry symmetry) {
    switch (symmetry) {
        case Symmetry::none:
            return {};
        case Symmetry::rotate180:
            return {half_turn};
        case Symmetry::rotate90:
            return {quarter_turn};
        case Symmetry::mirror:
            return {reverse_columns};
        case Symmetry::flip:
            return {reverse_rows};
        case Symmetry::diagonal:
            return {transpose};
        case Symmetry::antidiagonal:
            return {half_turn | transpose};
        case Symmetry::dihedral:
            return {reverse_rows, transpose};
    }
    return {};
}

}  // namespace

std::vector<Orbit> orbits_of(Symmetry symmetry, int side) {
    const std::vector<unsigned> generators = generators_of(symmetry);
    std::vector<Orbit> orbits;
    for (int cell = 0; cell < side * side; ++cell) {
        Orbit orbit{cell};
        for (std::size_t next = 0; next < orbit.size(); ++next) {
            for (const unsigned generator : generators) {
                const auto [row, column] =
                    image_of({orbit[next] / side, orbit[next] % side}, generator, side);
                if (std::ranges::count(orbit, row * side + column) == 0) orbit.push_back(row * side + column);
            }
        }
        if (std::ranges::min(orbit) == cell) orbits.push_back(orbit);
    }
    return orbits;
}

/// The sizes are powers of two, so taking the largest first never fails.
bool can_cover(const std::vector<Orbit>& orbits, int cells) {
    for (int size = symmetry_count; size > 0; size /= 2) {
        for (const Orbit& orbit : orbits) {
            if (std::ssize(orbit) == size && cells >= size) cells -= size;
        }
    }
    return cells == 0;
}

}  // namespace puzzlesat::generators
