#include <algorithm>
#include <set>
#include <tuple>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/extras.hpp"
#include "formats/grid/header.hpp"
#include "formats/grid/layouts.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

using Rows = std::vector<std::vector<Symbol>>;

/// The rows of this width from the top of the window: a grid's worth, and one more if it follows at once.
Rows rows_of_width(LineWindow& window, int width) {
    Rows rows;
    for (std::size_t at = 0; std::ssize(rows) <= width;) {
        const Line* line = window.peek(at);
        if (line == nullptr || !line->may_be_row() || (at > 0 && read_note(*line))) break;
        if (line->kind == Line::Kind::cells && line->run_together != window.peek()->run_together &&
            line->fits(width))
            break;
        if (line->fits(width)) {
            RawGrid row;
            row.side = width;
            append_cells(*line, width, row);
            rows.push_back(std::move(row.cells));
        }
        at = std::ssize(rows) < width ? window.next_content(at + 1) : at + 1;
    }
    return rows;
}

bool is_given(Symbol symbol) {
    return !symbol.is_blank() && !symbol.may_be_blank() && !symbol.is('0');
}

bool repeats_a_symbol(const Rows& rows) {
    std::set<std::tuple<bool, std::size_t, std::string_view>> seen;
    for (std::size_t r = 0; r < rows.size(); ++r) {
        for (std::size_t c = 0; c < rows[r].size(); ++c) {
            const Symbol& symbol = rows[r][c];
            if (!is_given(symbol)) continue;
            if (!seen.emplace(true, r, symbol.text()).second ||
                !seen.emplace(false, c, symbol.text()).second) {
                return true;
            }
        }
    }
    return false;
}

}  // namespace

bool is_too_long_for_a_row(const Line& line) {
    return line.width() > (line.run_together ? largest_run_together_side : largest_side) &&
           !line.fits(largest_side);
}

bool starts_with_one_liner(LineWindow& window, std::optional<int> stated_side, Boxes boxes,
                           std::vector<std::string>& warnings) {
    const Line& line = *window.peek();
    const int width = line.width();
    if (stated_side && line.fits(*stated_side * *stated_side)) return true;
    if (stated_side && line.fits(*stated_side)) return false;
    if (line.run_together && width > largest_run_together_side) return true;
    const auto side = side_of(width);
    if (side && width > largest_side) return true;
    if (!side || (boxes == Boxes::present && squarest_box(*side).rows == 1)) return false;

    const Rows rows = rows_of_width(window, width);
    if (rows.size() == 1) {
        return window.peek(window.next_content(1)) == nullptr || line.tokens_before_bar == 0;
    }
    // Rows that could also be tiny squares are one grid, whether or not its givens clash.
    if (squarest_box(*side).rows == 1 && (std::ssize(rows) == width || *side == 2)) return false;
    const Line* below_band = window.peek(*side);
    if (line.tokens_before_bar != 0 && below_band != nullptr && below_band->kind == Line::Kind::rule) {
        return false;
    }

    // Rows with a symbol too large for the small grid speak for the large one, or else hold a slip.
    const auto is_too_large = [&](Symbol symbol) { return !is_plausible(symbol, *side); };
    const auto filled =
        std::ranges::count_if(rows, [](const auto& row) { return std::ranges::any_of(row, is_given); });
    const auto large =
        std::ranges::count_if(rows, [&](const auto& row) { return std::ranges::any_of(row, is_too_large); });
    if (2 * large > filled) return false;
    if (std::ssize(rows) < width || repeats_a_symbol(rows)) return true;
    if (large > 0 || !line.run_together) return false;
    if (std::ssize(rows) > width) return true;
    if (boxes == Boxes::none) return false;
    warnings.push_back(
        fmt::format("read as one {0}x{0} grid; if these are {0} puzzles of {1}x{1}, pass --box {2}", width,
                    *side, squarest_box(*side).to_string()));
    return false;
}

RawGrid read_one_liner(const Line& line, const GridRequest& request) {
    if (std::optional<RawGrid> variant = read_variant_line(line.text, line.number, request))
        return std::move(*variant);
    const int count = line.width();
    const auto side = side_of(count);
    if (count == 369) {
        LineWindow window({line});
        if (std::optional<FoundGrid> samurai = read_samurai(window)) return std::move(samurai->grid);
    }
    if (count == 5 * 81)
        return RawGrid::faulty(
            line.number, "this seems to be the five grids of a samurai; write its 369 cells row by row");
    if (!side) {
        return RawGrid::faulty(
            line.number, fmt::format("the line has {}; a puzzle on one line has a square number, such as 81",
                                     counted(count, "cell")));
    }
    RawGrid grid;
    grid.format = GridFormat::lines;
    grid.line = line.number;
    grid.side = *side;
    grid.cells.reserve(count);
    append_cells(line, count, grid);
    if (const auto objection = objection_to_remarks(line, *side, request))
        return RawGrid::faulty(line.number, *objection);
    if (const auto note = read_note(line)) {
        if (!note->fault.empty()) return RawGrid::faulty(line.number, note->fault);
        grid.stated = note->stated;
    }
    return grid;
}

}  // namespace puzzlesat::formats
