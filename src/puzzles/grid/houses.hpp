#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "puzzles/grid/geometry.hpp"

namespace puzzlesat {

/// The rows, columns and boxes of a grid, numbered in that order. Boxes that are lines are left out.
class HouseMap {
public:
    /// Where a cell lies: in which house, and at which place there.
    struct Seat {
        int house;
        int place;
    };

    explicit HouseMap(Box box)
        : box_(box), kinds_(box.rows > 1 && box.columns > 1 ? 3 : 2), cells_(kinds_ * cell_count()) {
        for (int cell = 0; cell < cell_count(); ++cell) {
            const int row = cell / side();
            const int column = cell % side();
            const Seat in_box{2 * side() + row / box.rows * box.rows + column / box.columns,
                              row % box.rows * box.columns + column % box.columns};
            seats_.push_back({{{row, column}, {side() + column, row}, in_box}});
            for (const auto [house, place] : seats(cell)) cells_[house * side() + place] = cell;
        }
    }

    [[nodiscard]] Box box() const { return box_; }
    [[nodiscard]] int side() const { return box_.side(); }
    [[nodiscard]] int cell_count() const { return side() * side(); }
    [[nodiscard]] int count() const { return kinds_ * side(); }
    [[nodiscard]] bool has_boxes() const { return kinds_ == 3; }

    /// In its row, its column and its box.
    [[nodiscard]] std::span<const Seat> seats(int cell) const {
        return std::span(seats_[cell]).first(kinds_);
    }
    [[nodiscard]] std::span<const int> cells(int house) const {
        return std::span(cells_).subspan(house * side(), side());
    }

    /// Such as `column 7`.
    [[nodiscard]] std::string name(int house) const {
        constexpr std::array kinds{"row ", "column ", "box "};
        return kinds[house / side()] + std::to_string(house % side() + 1);
    }

private:
    Box box_;
    int kinds_;
    std::vector<std::array<Seat, 3>> seats_;
    std::vector<int> cells_;
};

}  // namespace puzzlesat
