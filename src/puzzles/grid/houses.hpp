#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "model/domains.hpp"
#include "puzzles/grid/geometry.hpp"

namespace puzzlesat::puzzles {

/// The rows, columns and boxes of a grid, numbered in that order. Boxes that are lines are left out.
class HouseMap {
public:
    /// Where a cell lies: in which house, and at which place there.
    struct Position {
        int house;
        int place;
    };

    explicit HouseMap(Box box)
        : box_(box), kinds_(box.rows > 1 && box.columns > 1 ? 3 : 2), cells_(kinds_ * cell_count()) {
        for (int cell = 0; cell < cell_count(); ++cell) {
            const int row = cell / side();
            const int column = cell % side();
            const Position in_box{2 * side() + row / box.rows * box.rows + column / box.columns,
                                  row % box.rows * box.columns + column % box.columns};
            positions_.push_back({{{row, column}, {side() + column, row}, in_box}});
            for (const auto [house, place] : positions(cell)) cells_[house * side() + place] = cell;
        }
    }

    [[nodiscard]] Box box() const { return box_; }
    [[nodiscard]] int side() const { return box_.side(); }
    [[nodiscard]] int cell_count() const { return side() * side(); }
    [[nodiscard]] int count() const { return kinds_ * side(); }
    [[nodiscard]] bool has_boxes() const { return kinds_ == 3; }

    /// In its row, its column and its box.
    [[nodiscard]] std::span<const Position> positions(int cell) const {
        return std::span(positions_[cell]).first(kinds_);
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
    std::vector<std::array<Position, 3>> positions_;
    std::vector<int> cells_;
};

/// Values with no clash, and for each house the set of those that it holds.
class PartialGrid {
public:
    /// The map must outlive it. 0 is a blank.
    PartialGrid(const HouseMap& houses, const std::vector<int>& values)
        : houses_(&houses),
          words_((houses.side() + 63) / 64),
          values_(values.size()),
          held_(houses.count() * words_) {
        for (int cell = 0; cell < houses.cell_count(); ++cell) {
            if (values[cell] != 0) set(cell, values[cell]);
        }
    }

    [[nodiscard]] const HouseMap& houses() const { return *houses_; }
    [[nodiscard]] const std::vector<int>& values() const { return values_; }
    [[nodiscard]] int filled() const { return filled_; }

    void set(int cell, int value) {
        values_[cell] = value;
        toggle(cell, value);
        ++filled_;
    }
    void clear(int cell) {
        toggle(cell, std::exchange(values_[cell], 0));
        --filled_;
    }

    /// Whether the cell is blank, and none of its houses holds the value.
    [[nodiscard]] bool allows(int cell, int value) const {
        return values_[cell] == 0 && (held_near(cell, (value - 1) / 64) >> ((value - 1) % 64)) % 2 == 0;
    }

    /// Of a blank cell, in rising order.
    template <class Visit>
    void for_each_candidate(int cell, Visit visit) const {
        for (int word = 0; word < words_; ++word) {
            for_each_bit(low_bits(houses_->side() - 64 * word) & ~held_near(cell, word),
                         [&](int bit) { visit(64 * word + bit + 1); });
        }
    }

private:
    [[nodiscard]] std::uint64_t held_near(int cell, int word) const {
        std::uint64_t held = 0;
        for (const HouseMap::Position position : houses_->positions(cell))
            held |= held_[position.house * words_ + word];
        return held;
    }

    void toggle(int cell, int value) {
        for (const HouseMap::Position position : houses_->positions(cell))
            held_[position.house * words_ + (value - 1) / 64] ^= std::uint64_t{1} << ((value - 1) % 64);
    }

    const HouseMap* houses_;
    int words_;
    std::vector<int> values_;
    std::vector<std::uint64_t> held_;
    int filled_ = 0;
};

}  // namespace puzzlesat::puzzles
