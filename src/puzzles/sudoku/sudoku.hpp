#pragma once

#include <utility>

#include "puzzles/grid/draw.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat {

/// Each row, column and box holds each value once. A solution lists the cells row by row.
class Sudoku final : public Puzzle {
public:
    explicit Sudoku(Grid grid) : grid_(std::move(grid)) {}

    [[nodiscard]] const Grid& grid() const { return grid_; }

    [[nodiscard]] Model model() const override;
    [[nodiscard]] int variable_count() const override { return grid_.side() * grid_.side(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return cell_name(x.index, grid_.side()); }
    [[nodiscard]] std::optional<std::string> contradiction() const override;
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override;
    [[nodiscard]] Domains candidates() const override;
    [[nodiscard]] std::string draw(const Picture& picture) const override;
    void describe(Json& object) const override;

private:
    Grid grid_;
};

}  // namespace puzzlesat
