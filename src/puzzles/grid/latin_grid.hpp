#pragma once

#include "puzzles/grid/grid.hpp"

namespace puzzlesat::puzzles {

/// A Sudoku or a Latin square. Each row and column holds each value once, and so does each box if the grid
/// has boxes. A solution lists the cells row by row.
class LatinGrid final : public GridPuzzle, public HasCandidates, public HasPremises, public HasSymmetries {
public:
    explicit LatinGrid(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& grid() const override { return grid_; }

    [[nodiscard]] Model model(const ModelRequest& request) const override;
    [[nodiscard]] std::optional<std::string> clash() const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] Domains candidates(const Deadline& deadline) const override;
    [[nodiscard]] Premises premises() const override;
    void break_symmetry(Model& model, const Deadline& deadline) const override;

private:
    Grid grid_;
};

/// Two cells that hold the same value and should not.
struct Clash {
    int first;
    int second;
    std::string_view house;  ///< "row", "column" or "box".
    int house_number;        ///< From 1; boxes count row by row.
};

/// The first clash among values from 0 to the side, where 0 is a blank.
std::optional<Clash> find_clash(std::span<const int> values, Box box);

/// What `broken_rule` checks, for one size and without the reason. It shares nothing with the kernel.
inline bool is_classic_solution(const ClassicCells& solution, const ClassicCells& givens) {
    int misfits = 0;
    for (int cell = 0; cell < 81; ++cell) {
        misfits += static_cast<int>(solution[cell] > 9) +
                   static_cast<int>(givens[cell] != 0) * static_cast<int>(givens[cell] != solution[cell]);
    }
    if (misfits > 0) return false;

    std::array<unsigned, 27> seen{};  // In each row, column and box.
#pragma GCC unroll 81
    for (int cell = 0; cell < 81; ++cell) {
        const int row = cell / 9;
        const int column = cell % 9;
        for (const int house : {row, 9 + column, 18 + row / 3 * 3 + column / 3})
            seen[house] |= 1U << solution[cell];
    }
    constexpr unsigned one_to_nine = 0b11'1111'1110;
    unsigned everywhere = one_to_nine;
    for (const unsigned values : seen) everywhere &= values;
    return everywhere == one_to_nine;
}

}  // namespace puzzlesat::puzzles
