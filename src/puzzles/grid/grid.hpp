#pragma once

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "puzzles/grid/geometry.hpp"
#include "puzzles/grid/symbols.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

inline constexpr Box classic_box{3, 3};

/// For each cell, the rising values that its pencil marks leave, or none if it has no marks. Empty if no cell
/// has.
using Marks = std::vector<std::vector<int>>;

/// What a setter has written beside a puzzle. No rule is taken from it.
struct About {
    std::string title = {};
    std::string author = {};
    std::string prose = {};

    friend bool operator==(const About&, const About&) = default;
};

/// A grid puzzle as stated.
struct Grid {
    Box box;
    Alphabet alphabet = Alphabet::odometer;
    std::vector<int> givens;       ///< Row by row, 0 for a blank.
    Boxes boxes = Boxes::present;  ///< With none, the box is a whole row.
    int largest_value = box.side();
    Marks marks = {};
    int width = box.side();  ///< More than the side if several grids overlap.
    std::shared_ptr<const About> about = nullptr;

    [[nodiscard]] int side() const { return box.side(); }

    [[nodiscard]] bool allows(int cell, int value) const {
        return marks.empty() || marks[cell].empty() || std::ranges::binary_search(marks[cell], value);
    }

    /// Whether it is 9x9, with the usual boxes.
    [[nodiscard]] bool is_classic() const { return box == classic_box && boxes == Boxes::present; }
    /// The rows between two thick lines.
    [[nodiscard]] int band() const { return boxes == Boxes::none ? side() : box.rows; }
};

/// Why these values cannot be the grid's, before any rule is asked: a blank, a value out of range, a changed
/// given.
std::optional<std::string> find_misfit(const Grid& grid, std::span<const int> values,
                                       const std::function<bool(int cell)>& is_gap = nullptr);

/// What the givens and the marks say of each cell, without the rules.
Domains stated_domains(const Grid& grid);

/// The givens, row by row.
Premises given_premises(const Grid& grid);

/// A puzzle whose variables are the cells of a grid, row by row.
class GridPuzzle : public Puzzle {
public:
    [[nodiscard]] virtual const Grid& grid() const = 0;

    [[nodiscard]] int variable_count() const override { return static_cast<int>(grid().givens.size()); }
    [[nodiscard]] std::string variable_name(Var x) const override { return cell_name(x.index, grid().width); }
};

/// The values of a classic grid, row by row, with 0 for a blank.
using ClassicCells = std::array<std::uint8_t, 81>;
ClassicCells classic_cells(std::span<const int> values);

/// Classic puzzles of one input in digits, held without a Puzzle for each.
struct ClassicGrids {
    struct Member {
        ClassicCells givens;
        std::size_t line;
    };
    std::string file;
    std::vector<Member> members = {};
};

}  // namespace puzzlesat::puzzles
