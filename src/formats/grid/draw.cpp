#include "formats/grid/draw.hpp"

#include <algorithm>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace puzzlesat::formats {

namespace {

constexpr std::string_view bold = "\x1b[1m";
constexpr std::string_view cyan = "\x1b[36m";
constexpr std::string_view reversed = "\x1b[7m";
constexpr std::string_view style_reset = "\x1b[0m";

std::size_t symbol_width(const Grid& grid) {
    return spell(grid.alphabet, grid.largest_value).size();
}

std::string group_text(const Grid& grid, const Domains& candidates, int cell) {
    std::vector<std::string> symbols;
    candidates.for_each_narrow(
        Var{cell}, [&](int value) { symbols.push_back(value == 0 ? "." : spell(grid.alphabet, value)); });
    return symbols.empty() ? "!" : fmt::format("{}", fmt::join(symbols, symbol_width(grid) > 1 ? "/" : ""));
}

std::string cell_text(const Grid& grid, const Picture& picture, int cell) {
    if (picture.candidates != nullptr) return group_text(grid, *picture.candidates, cell);
    const int value =
        picture.solution != nullptr ? static_cast<int>((*picture.solution)[cell]) : grid.givens[cell];
    return fmt::format("{:>{}}", value == 0 ? "." : spell(grid.alphabet, value), symbol_width(grid));
}

}  // namespace

std::vector<std::string> cell_texts(const Grid& grid, const Picture& picture,
                                    const std::vector<bool>& is_marked) {
    const bool has_brackets = picture.solution != nullptr && !picture.colour;
    const bool has_stars = !picture.marked_premises.empty() || !picture.marked_variables.empty();
    std::vector<std::string> texts;
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        std::string& text = texts.emplace_back(cell_text(grid, picture, cell));
        if (!has_brackets && !has_stars) continue;
        std::string_view frame = has_brackets && grid.givens[cell] != 0 ? "[]" : "  ";
        if (is_marked[cell]) frame = "**";
        text.insert(text.find_first_not_of(' '), 1, frame[0]);
        text += frame[1];
    }
    return texts;
}

std::string draw_groups(const Grid& grid, const Domains& candidates, char row_end) {
    std::string text;
    for (int cell = 0; cell < std::ssize(grid.givens); ++cell) {
        if (cell > 0) text += cell % grid.side() == 0 ? row_end : ' ';
        text += group_text(grid, candidates, cell);
    }
    return text;
}

std::string draw_boxed(const Grid& grid, const Picture& picture) {
    const int side = grid.side();
    const std::vector<bool> is_marked = marked_cells(grid, picture);
    const std::vector<std::string> texts = cell_texts(grid, picture, is_marked);
    std::vector<std::size_t> widths(side);
    for (std::size_t cell = 0; cell < texts.size(); ++cell) {
        widths[cell % side] = std::max(widths[cell % side], texts[cell].size());
    }

    std::string rule;
    for (int column = 0; column < side; ++column) {
        if (column % grid.box.columns == 0) rule += "+-";
        rule.append(widths[column] + 1, '-');
    }
    rule += "+\n";

    std::string page;
    for (int cell = 0; cell < side * side; ++cell) {
        const int column = cell % side;
        if (cell % (side * grid.band()) == 0) page += rule;
        if (column % grid.box.columns == 0) page += "| ";
        if (picture.colour) page += grid.givens[cell] != 0 ? bold : cyan;
        if (picture.colour && is_marked[cell]) page += reversed;
        page += texts[cell];
        if (picture.colour) page += style_reset;
        page.append(widths[column] - texts[cell].size() + 1, ' ');
        if (column == side - 1) page += "|\n";
    }
    return page + rule;
}

Alphabet line_alphabet(const Grid& grid) {
    const bool cannot_run_together = grid.alphabet == Alphabet::decimal || symbol_width(grid) > 1;
    return grid.side() <= largest_run_together_side && cannot_run_together ? Alphabet::odometer
                                                                           : grid.alphabet;
}

std::string draw_line(const Grid& grid, std::span<const int> values) {
    const Alphabet alphabet = line_alphabet(grid);
    std::vector<std::string> symbols{"."};
    for (int value = 1; value <= grid.side(); ++value) symbols.push_back(spell(alphabet, value));
    std::string line;
    for (const int value : values) {
        if (grid.side() > largest_run_together_side && !line.empty()) line += ' ';
        line += symbols[value];
    }
    return line;
}

std::string draw_rows(const Grid& grid, std::span<const int> values) {
    const std::string blank = grid.alphabet == Alphabet::from_zero ? "-1"
                              : grid.alphabet == Alphabet::hex     ? "."
                                                                   : "0";
    std::string rows;
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        rows += values[cell] == 0 ? blank : spell(grid.alphabet, values[cell]);
        rows += (cell + 1) % grid.side() == 0 ? '\n' : ' ';
    }
    return rows;
}

std::vector<bool> marked_cells(const Grid& grid, const Picture& picture) {
    std::vector<bool> is_marked(grid.givens.size());
    for (int cell = 0, premise = 0; cell < std::ssize(grid.givens); ++cell) {
        is_marked[cell] =
            grid.givens[cell] != 0 && std::ranges::binary_search(picture.marked_premises, premise++);
    }
    for (const Var x : picture.marked_variables) is_marked[x.index] = true;
    return is_marked;
}

}  // namespace puzzlesat::formats
