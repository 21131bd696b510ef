#pragma once

#include "formats/grid/forms/json_tree.hpp"
#include "puzzles/variant/board.hpp"

namespace puzzlesat::formats {

/// A key of the f-puzzles format that stands for one type of rule.
struct FpuzzlesKey {
    enum class Layout : std::uint8_t {
        flag,     ///< `true`
        cell,     ///< `[{cell}]`
        cells,    ///< `[{cells, value}]`
        lines,    ///< `[{lines, value}]`
        outside,  ///< `[{cell, value}]`, beside a row or column.
    };

    std::string_view key;
    std::string_view rule;
    Layout layout;
    bool is_drawn = true;  ///< Whether SudokuPad draws it from the key alone.
};

inline constexpr auto fpuzzles_keys = [] {
    using enum FpuzzlesKey::Layout;
    return std::to_array<FpuzzlesKey>({
        {"diagonal+", "rising-diagonal", flag},
        {"diagonal-", "falling-diagonal", flag},
        {"antiknight", "anti-knight", flag},
        {"antiking", "anti-king", flag},
        {"disjointgroups", "disjoint-groups", flag},
        {"odd", "odd", cell},
        {"even", "even", cell},
        {"minimum", "minimum", cell},
        {"maximum", "maximum", cell},
        {"extraregion", "distinct", cells},
        {"killercage", "cage", cells},
        {"littlekillersum", "little-killer", cells},
        {"difference", "white-dot", cells},
        {"ratio", "black-dot", cells},
        {"quadruple", "quadruple", cells},
        {"columnindexer", "column-index", cells, false},
        {"rowindexer", "row-index", cells, false},
        {"boxindexer", "box-index", cells, false},
        {"thermometer", "thermo", lines},
        {"palindrome", "palindrome", lines},
        {"betweenline", "between", lines},
        {"slowthermometer", "slow-thermo", lines, false},
        {"renban", "renban", lines, false},
        {"nabner", "nabner", lines, false},
        {"whispers", "whisper", lines, false},
        {"regionsumline", "region-sum", lines, false},
        {"lockout", "lockout", lines, false},
        {"entropicline", "entropic", lines, false},
        {"modularline", "modular", lines, false},
        {"zipperline", "zipper", lines, false},
        {"doublearrow", "double-arrow", lines, false},
        {"sandwichsum", "sandwich", outside},
        {"xsum", "x-sum", outside, false},
        {"skyscraper", "skyscraper", outside, false},
    });
}();

/// Under this key stand, as text, the rules for which the format has none.
inline constexpr std::string_view own_fpuzzles_key = "puzzlesat";

inline constexpr std::string_view fpuzzles_drawing_keys = "line circle rectangle text cage";

/// The cells in a list of names. Throws VariantError.
Places fpuzzles_cells(const JsonNode* list, std::size_t line);

/// The drawings and the coloured cells of a puzzle that repeat none of its rules, each with its line and in
/// words.
std::vector<std::pair<std::size_t, std::string>> stray_drawings(const JsonNode& puzzle, const Rules& rules,
                                                                int side);

/// On one line, in ASCII. Throws Refusal for grids that overlap.
std::string as_fpuzzles(const Board& board, const Assignment* solution);

}  // namespace puzzlesat::formats
