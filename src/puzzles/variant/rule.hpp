#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "puzzles/place.hpp"

namespace puzzlesat::puzzles {

using Places = std::vector<Place>;
using Digits = std::vector<int>;

inline constexpr std::array<Place, 4> edge_steps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};

/// A part of a rule's picture.
struct Figure {
    enum class Shape : std::uint8_t {
        shade,     ///< Fills the cells.
        line,      ///< Through their middles.
        diagonal,  ///< The same, and on to the corners.
        arrow,     ///< A line with a head.
        pill,      ///< Round the first cell and the last.
        cage,      ///< A dashed outline, with the text in its corner.
        walls,     ///< The same with a thick outline.
        disc,      ///< This and the next three stand amid their places.
        square,
        diamond,
        label,
        sign,     ///< `>` between two cells, open to the first.
        pointer,  ///< The text at the first place, with a small arrow to the second.
    };

    Shape shape;
    Places places;
    std::string_view colour = "#000000";
    double size = 0;  ///< The width of a line or a mark, in cells.
    std::string text = {};
    std::string_view outline = {};  ///< Of a mark.
};

using Figures = std::vector<Figure>;

class Board;
class Poster;
struct Filling;
struct Rule;

/// What the cells of a rule must be.
enum class Extent : std::uint8_t {
    none,        ///< It is about the whole board.
    set,         ///< No cell twice.
    path,        ///< Any cells, in an order.
    neighbours,  ///< Two that share an edge.
    crossing,    ///< A whole row or column, from the side where the clue stands.
};

/// The numbers that a rule takes.
struct Numbers {
    int fewest = 0;
    int most = 0;
    int least = 1;                     ///< The smallest that each may be.
    int (*usual)(int side) = nullptr;  ///< What stands for one that is left out.
};

/// One kind of rule: its constraints, its check and its picture. The check shares no logic with the
/// constraints.
struct RuleType {
    std::string_view name;
    std::string_view meaning;       ///< A sentence for whoever solves the puzzle.
    std::string_view aliases = {};  ///< Other names, in lower case and without punctuation, between spaces.
    Extent extent = Extent::none;
    int fewest_cells = 1;
    Numbers numbers = {};
    /// Why it is ill-formed on this board, beyond what the members above say.
    std::optional<std::string> (*objection)(const Rule&, const Board&) = nullptr;
    /// Null if it shapes the board, and so is no clue.
    void (*post)(const Rule&, Poster&) = nullptr;
    /// The check, from the digits in its cells and its first number. Or else the next member.
    bool (*holds)(const Digits&, int number, int side) = nullptr;
    /// Some cells in which it is broken, or none.
    Places (*breach)(const Rule&, const Filling&) = nullptr;
    Figures (*draw)(const Rule&, const Board&) = nullptr;
    /// Whether it would say more without the other rule.
    bool (*relies_on)(const Rule&, const Rule& other) = nullptr;
};

/// A clue of a variant, or a rule for its whole board.
struct Rule {
    const RuleType* type = nullptr;
    Places cells = {};
    std::vector<int> numbers = {};

    [[nodiscard]] bool is(std::string_view name) const { return type->name == name; }
    [[nodiscard]] bool is_clue() const { return type->post != nullptr; }
    /// The first, or 0.
    [[nodiscard]] int number() const { return numbers.empty() ? 0 : numbers.front(); }
    /// `cage 15`
    [[nodiscard]] std::string heading() const;
    /// `cage 15: r1c1 r1c2`. It reads back.
    [[nodiscard]] std::string text() const;
    friend bool operator==(const Rule&, const Rule&) = default;
};

using Rules = std::vector<Rule>;

std::span<const RuleType* const> all_rule_types();

/// The name must be that of a type.
Rule make_rule(std::string_view name, Places cells = {}, std::vector<int> numbers = {});

/// The cells of a rectangle, row by row.
Places rectangle_at(Place corner, int rows, int columns);

/// So many cells, each one step from the last.
Places run_from(Place first, Place step, int count);

}  // namespace puzzlesat::puzzles
