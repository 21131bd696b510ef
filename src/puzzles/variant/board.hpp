#pragma once

#include <initializer_list>
#include <utility>

#include "base/errors.hpp"
#include "puzzles/grid/grid.hpp"
#include "puzzles/variant/rule.hpp"

namespace puzzlesat::puzzles {

inline constexpr int largest_variant_side = 64;
inline constexpr int most_cells_in_rules = 100'000;
inline constexpr std::size_t most_grids = 1000;

/// A rule that does not fit its board.
class BadRule : public UserError {
public:
    BadRule(std::size_t place_in_list, const std::string& cause) : UserError(cause), index(place_in_list) {}

    std::size_t index;
};

/// Cells that hold no digit twice because of the board's shape.
struct House {
    std::string name;
    Places cells;
};

/// A variant as it is stated: cells, regions and rules. Grids that overlap lie in the smallest square that
/// holds them all, and the cells between them are gaps.
class Board {
public:
    /// Applies the rules that shape the board, and fills in the numbers that are left out. Throws BadRule.
    Board(Grid grid, Rules rules);

    [[nodiscard]] const Grid& grid() const { return grid_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    /// The largest digit.
    [[nodiscard]] int side() const { return grid_.side(); }
    [[nodiscard]] int width() const { return grid_.width; }
    [[nodiscard]] bool overlaps() const { return width() != side(); }
    /// The top left cell of each grid.
    [[nodiscard]] const Places& corners() const { return corners_; }
    /// Row by row, without the gaps.
    [[nodiscard]] const Places& cells() const { return cells_; }
    /// The rows, the columns and the regions.
    [[nodiscard]] const std::vector<House>& houses() const { return houses_; }
    /// The boxes, or else a jigsaw's pieces. Each lists its cells row by row.
    [[nodiscard]] const std::vector<Places>& regions() const { return regions_; }

    [[nodiscard]] int index(Place place) const { return place.row * width() + place.column; }
    [[nodiscard]] Place place(int index) const { return {index / width(), index % width()}; }
    [[nodiscard]] bool contains(Place place) const {
        return std::min(place.row, place.column) >= 0 && std::max(place.row, place.column) < width() &&
               is_cell_[index(place)];
    }
    /// -1 for a cell in none.
    [[nodiscard]] int region_of(Place cell) const { return region_of_[index(cell)]; }

    /// Each two cells that one of the steps leads between.
    [[nodiscard]] std::vector<std::pair<Place, Place>> pairs(std::initializer_list<Place> steps) const;

private:
    void place_grids();
    void add_houses();
    void add_lines(Place corner, const std::string& suffix);
    void add_region(std::string name, Places cells);
    void add_pieces();
    [[nodiscard]] std::optional<std::string> objection_to(const Rule& rule) const;
    [[nodiscard]] std::optional<std::string> objection_to_cells(const Rule& rule) const;

    Grid grid_;
    Rules rules_;
    Places corners_;
    Places cells_;
    std::vector<bool> is_cell_;
    std::vector<House> houses_;
    std::vector<Places> regions_;
    std::vector<int> region_of_;
};

/// The shape of a `grid` rule's boxes.
Box box_of_grid_rule(const Rule& rule);

/// A digit for each cell of a board.
struct Filling {
    const Board& board;
    std::span<const int> values;

    [[nodiscard]] int at(Place cell) const { return values[board.index(cell)]; }
    [[nodiscard]] Digits at(const Places& cells) const;
    /// Two of the cells that hold one digit, or none. 0 is a blank.
    [[nodiscard]] Places repeat_in(const Places& cells) const;
    /// Some cells in which the rule is broken, or none. There must be no blank.
    [[nodiscard]] Places breach_of(const Rule& rule) const;
};

}  // namespace puzzlesat::puzzles
