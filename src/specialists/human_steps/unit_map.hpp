#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/flat_lists.hpp"
#include "puzzles/variant/board.hpp"
#include "specialists/human_steps/techniques.hpp"

namespace puzzlesat::specialists::human {

/// Cells that hold no digit twice. One that must hold every digit is a house.
struct Unit {
    enum class Shape : std::uint8_t { row, column, box, other };

    Shape shape;
    std::string name;
    std::vector<int> cells;

    [[nodiscard]] bool is_line() const { return shape == Shape::row || shape == Shape::column; }
};

/// Something that a variant says of a few cells, beyond that they differ.
struct Clue {
    Technique technique;
    std::string text;  ///< How a step's sentence begins.
    std::vector<int> cells;
    int total = 0;                             ///< What they add up to, unless it is a `rule`.
    std::vector<Constraint> constraints = {};  ///< Of a `rule`.
    std::string_view meaning = {};             ///< Likewise.
};

/// The rules of a grid as the techniques see them.
///
/// The units are the rows and then the columns of each grid, the other houses, and last those that are none.
class UnitMap {
public:
    /// Where a cell lies: in which unit, and at which place there.
    struct Seat {
        int unit;
        int place;
    };

    /// For a Sudoku or a Latin square.
    static std::shared_ptr<const UnitMap> of(Box box);

    explicit UnitMap(Box box);
    /// Throws Stopped.
    UnitMap(const Board& board, const Deadline& deadline);

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int cell_count() const { return width_ * width_; }
    [[nodiscard]] int unit_count() const { return static_cast<int>(units_.size()); }
    [[nodiscard]] int house_count() const { return house_count_; }
    [[nodiscard]] bool is_house(int unit) const { return unit < house_count_; }
    [[nodiscard]] int line_count() const { return line_count_; }
    /// Whether it has just rows, columns and perhaps boxes.
    [[nodiscard]] bool is_regular() const { return is_regular_; }
    /// Whether its houses are all of its rules.
    [[nodiscard]] bool has_only_houses() const { return clues_.empty() && house_count_ == unit_count(); }

    [[nodiscard]] const Unit& unit(int index) const { return units_[index]; }
    [[nodiscard]] int cell_at(int unit, int place) const { return units_[unit].cells[place]; }
    /// By rising unit. A gap between overlapping grids has none.
    [[nodiscard]] std::span<const Seat> seats(int cell) const { return seats_[cell]; }

    [[nodiscard]] bool contains(int unit, int cell) const {
        return std::ranges::any_of(seats(cell), [&](Seat seat) { return seat.unit == unit; });
    }
    /// The first that holds both of two cells, or -1.
    [[nodiscard]] int shared_unit(int cell, int other) const {
        for (const Seat seat : seats(cell)) {
            if (contains(seat.unit, other)) return seat.unit;
        }
        return -1;
    }
    /// Whether they are two cells that must differ.
    [[nodiscard]] bool sees(int a, int b) const {
        if (sight_.empty()) return a != b && shared_unit(a, b) >= 0;
        return sight_[a * cell_count() + b] != 0;
    }

    [[nodiscard]] const std::vector<Clue>& clues() const { return clues_; }
    /// Of the cells and then the helpers that the constraints of the clues speak of.
    [[nodiscard]] const Domains& clue_variables() const { return clue_variables_; }

private:
    void add_lines(Place corner, const std::string& suffix);
    void add_rule(const Rule& rule, std::span<const Constraint> constraints);
    void index_units();

    int side_;
    int width_;
    bool is_regular_;
    int line_count_ = 0;
    int house_count_ = 0;
    std::vector<Unit> units_;
    FlatLists<Seat> seats_;
    std::vector<std::uint8_t> sight_;  ///< For each two cells, if they are few.
    std::vector<Clue> clues_;
    Domains clue_variables_;
};

/// The sums that follow from the cages and the total of a house, as clues. Throws Stopped.
std::vector<Clue> innies_and_outies(const UnitMap& map, const Deadline& deadline);

}  // namespace puzzlesat::specialists::human
