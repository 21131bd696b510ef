// The cells of grids that overlap, with nothing written in the gaps.

#include <set>

#include "base/text.hpp"
#include "formats/variant/building.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

namespace {

/// Frames and highlights are passed over. Above 9, the cells are parted by spaces.
std::vector<std::string> cells_of_row(const Line& line, int side) {
    std::vector<std::string> cells;
    for (const std::string_view word : split_words(line.text, " \t,;|[]*")) {
        if (side > 9) cells.emplace_back(word);
        for (std::size_t i = 0; i < word.size() && side <= 9; ++i) cells.emplace_back(1, word[i]);
    }
    return cells;
}

}  // namespace

std::optional<FoundGrid> read_overlapping(LineWindow& window, const Places& corners, int side) {
    std::set<Place> covered;
    int width = 0;
    for (const Place corner : corners) {
        width = std::max({width, corner.row + side, corner.column + side});
        if (width > largest_side || std::min(corner.row, corner.column) < 0) return std::nullopt;
        const Places cells = rectangle_at(corner, side, side);
        covered.insert(cells.begin(), cells.end());
    }
    FoundGrid found{blank_grid(width, window.peek()->number, GridFormat::rows)};
    for (auto next = covered.begin(); next != covered.end(); ++found.lines) {
        found.lines = window.next_content(found.lines);
        const Line* line = window.peek(found.lines);
        if (line == nullptr) return std::nullopt;
        const std::vector<std::string> cells = cells_of_row(*line, side);
        const auto in_row = std::distance(next, covered.lower_bound({next->row + 1, 0}));
        if (std::ssize(cells) != in_row && (next != covered.begin() || cells.size() != covered.size()))
            return std::nullopt;
        for (const std::string& cell : cells) {
            const std::optional<Symbol> symbol = Symbol::from_text(cell);
            if (!symbol || !(symbol->is_blank() || parse_integer(cell))) return std::nullopt;
            found.grid.cells[next->row * width + next->column] =
                symbol->is_blank() || symbol->is('0') ? Symbol('.') : *symbol;
            ++next;
        }
    }
    return found;
}

std::optional<FoundGrid> read_samurai(LineWindow& window) {
    constexpr int in_first_row = 18;
    constexpr int in_all = 369;
    const auto cells = std::ranges::count_if(window.peek()->text,
                                             [](char c) { return is_digit(c) || c == '.' || c == '_'; });
    if (cells != in_first_row && cells != in_all) return std::nullopt;
    StatedRules samurai;
    read_rule("samurai", window.peek()->number, samurai);
    std::optional<FoundGrid> found = read_overlapping(window, samurai.rules.front().cells, 9);
    if (found) found->grid.rules = std::move(samurai);
    return found;
}

}  // namespace puzzlesat::formats
