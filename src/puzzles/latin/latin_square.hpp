#pragma once

#include "puzzles/grid/latin_grid.hpp"

namespace puzzlesat {

class LatinSquare final : public LatinGrid {
public:
    LatinSquare(int side, Alphabet alphabet, std::vector<int> givens, Marks marks = {})
        : LatinGrid({{1, side}, alphabet, std::move(givens), Boxes::none, side, std::move(marks)}) {}

    [[nodiscard]] std::string draw(const Picture& picture) const override;
};

Kind latin_kind();

}  // namespace puzzlesat
