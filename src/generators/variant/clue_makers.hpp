#pragma once

#include "base/random.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::generators {

/// A kind of clue that `generate --rule` can make.
struct ClueFamily {
    enum class Method : std::uint8_t { regions, cages, lines, pairs, outside };

    std::string_view name;
    Method method;
    std::string_view rules;  ///< The names of its types, between spaces.
    bool has_boxes = true;
    int share = 100;  ///< Of the places where a pair or an outside clue could stand, in percent.
};

std::span<const ClueFamily> clue_families();

/// Clues of a family of lines, pairs or outside clues that hold in the solution.
Rules clues_for(const ClueFamily& family, const Filling& solution, Random& random);

/// The regions of a jigsaw: connected, and about as compact as published ones. They may have no solution.
Rules random_regions(int side, Random& random);

/// Cuts a board into the cages of a killer or a KenKen: connected, and mostly of two to four cells.
class CageLayout {
public:
    /// The solution must outlive it.
    CageLayout(const Filling& solution, bool is_kenken, Random& random);

    [[nodiscard]] Rules cages() const;

    /// Changes the cage of this cell. With `splits` the cell does not join another.
    void disturb(Place cell, bool splits, Random& random);

private:
    [[nodiscard]] bool may_join(Place cell, int cage) const;
    bool join_a_neighbour(Place cell, Random& random);
    void put(Place cell, int cage);
    [[nodiscard]] Rule kenken_cage(const Places& cells) const;

    const Filling& solution_;
    bool is_kenken_;
    std::uint64_t salt_;
    std::vector<Places> cages_;
    std::vector<int> cage_of_;
};

/// The connected parts of some cells.
std::vector<Places> connected_parts(Places cells);

}  // namespace puzzlesat::generators
