#include <algorithm>
#include <map>
#include <numeric>
#include <span>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/header.hpp"
#include "formats/grid/layouts.hpp"

namespace puzzlesat::formats {

namespace {

bool is_passed_over(const Line& line) {
    return line.kind == Line::Kind::rule || (line.kind == Line::Kind::comment && !read_note(line));
}

/// The width that most of the first rows have, so that a fault is blamed on the odd row out.
int likely_width(LineWindow& window) {
    constexpr std::size_t voters = 5;
    std::vector<const Line*> rows;
    std::vector<const Line*> fillers;
    for (std::size_t at = 0; at <= 2 * std::size_t{largest_side}; ++at) {
        const Line* line = window.peek(at);
        if (line == nullptr || !(line->may_be_row() || is_passed_over(*line))) break;
        if (line->kind == Line::Kind::cells && at > 0 && is_too_long_for_a_row(*line) &&
            !is_too_long_for_a_row(*window.peek())) {
            break;
        }
        if (line->may_be_row()) (line->kind == Line::Kind::cells ? rows : fillers).push_back(line);
    }
    const int height = static_cast<int>(rows.size() + fillers.size());
    if (rows.empty()) rows = fillers;
    rows.resize(std::min(rows.size(), voters));

    std::map<int, int> votes;
    int width = rows.front()->width();
    for (const Line* row : rows) {
        if (++votes[row->width()] > votes[width]) width = row->width();
    }
    // A row that ends in a delimiter may or may not end in a blank cell.
    const bool fits_height = std::ranges::all_of(rows, [&](const Line* row) { return row->fits(height); });
    return std::max(fits_height && height + 1 >= width ? height : width, 1);
}

bool continues_block(LineWindow& window, std::size_t at, int width, std::size_t rows_so_far) {
    const Line& line = *window.peek(at);
    const bool inside_grid = rows_so_far % width != 0;
    if (line.kind == Line::Kind::text) return inside_grid && line.fits(width);
    if (line.kind != Line::Kind::cells) return false;
    if (line.fits(width) || rows_so_far == 0) return true;
    if (!inside_grid || (is_too_long_for_a_row(line) && line.width() > 2 * width)) return false;
    const auto header = read_header(window, at, Boxes::present);
    return !header || !header->fault.empty() || header->stated.side != width;
}

/// Whether a filler is drawn with the mark that the block's other rows use for blanks, if they have any.
bool matches_blanks(const Line& filler, LineWindow& window, const Block& block) {
    const auto mark = Symbol::from_text(filler.cells(block.width).front());
    bool other_blanks = false;
    for (const std::size_t at : block.rows) {
        if (window.peek(at)->kind == Line::Kind::filler) continue;
        for (const std::string_view cell : window.peek(at)->cells(block.width)) {
            const auto symbol = Symbol::from_text(cell);
            if (symbol == mark) return true;
            other_blanks =
                other_blanks || (symbol && (symbol->is_blank() || (symbol->is('0') && block.width != 16)));
        }
    }
    return !other_blanks;
}

void drop_fillers_that_are_no_rows(LineWindow& window, Block& block) {
    const auto is_filler = [&](std::size_t at) { return window.peek(at)->kind == Line::Kind::filler; };
    const auto first = std::ranges::find_if(block.rows, is_filler);
    if (first == block.rows.end()) return;
    const auto real = std::ssize(block.rows) - std::ranges::count_if(block.rows, is_filler);
    const bool whole_without = real > 0 && real % block.width == 0 && !block.has_whole_grids();
    if (whole_without || !matches_blanks(*window.peek(*first), window, block)) {
        std::erase_if(block.rows, is_filler);
    }
}

/// Extends the block to the next blank line, or to whatever else cannot belong to it.
void add_paragraph(LineWindow& window, Block& block) {
    std::size_t real_rows = block.rows.size();
    for (const Line* line = window.peek(block.end); line != nullptr; line = window.peek(++block.end)) {
        // In a tiny grid a row looks like the next header.
        if ((block.end >= LineWindow::reach / 2 || block.width < smallest_boxed_side) &&
            block.has_whole_grids()) {
            break;
        }
        if (line->kind == Line::Kind::filler) {
            if (line->fits(block.width)) block.rows.push_back(block.end);
        } else if (!is_passed_over(*line)) {
            const bool whole = block.has_whole_grids() && real_rows > 0;
            if (!continues_block(window, block.end, block.width, whole ? block.rows.size() : real_rows)) {
                break;
            }
            block.rows.push_back(block.end);
            ++real_rows;
        }
    }
    drop_fillers_that_are_no_rows(window, block);
}

/// A stray blank line does not cut a grid in two, if the paragraph below it is just the rows that are
/// missing.
/// One that is as high as a band may be the first band of the next grid.
void join_remainder(LineWindow& window, Block& block, std::size_t band) {
    Block whole = block;
    whole.end = window.next_content(block.end);
    const Line* next = window.peek(whole.end);
    if (whole.end == block.end || next == nullptr || next->kind != Line::Kind::cells ||
        !next->fits(block.width))
        return;
    add_paragraph(window, whole);
    if (std::ssize(whole.rows) == block.width && whole.rows.size() != block.rows.size() + band) block = whole;
}

std::optional<RawGrid> find_bad_row(LineWindow& window, std::span<const std::size_t> rows, int width) {
    // Where empty fields are blanks, a row with a delimiter more than the others has its cells shifted.
    const auto has_spare_field = [&](const Line& line) {
        return std::ssize(line.tokens) == width + 1 && std::ranges::count(line.tokens, "") > 1;
    };
    const bool some_end_in_a_cell = std::ranges::any_of(
        rows, [&](std::size_t at) { return std::ssize(window.peek(at)->tokens) == width; });
    for (std::size_t r = 0; r < rows.size(); ++r) {
        const Line& line = *window.peek(rows[r]);
        if (line.fits(width) && !(some_end_in_a_cell && has_spare_field(line))) continue;
        const int count = line.fits(width) ? width + 1 : line.width();
        RawGrid grid = RawGrid::faulty(line.number, fmt::format("row {} has {}, expected {}", r % width + 1,
                                                                counted(count, "cell"), width));
        grid.line = window.peek(rows.front())->number;
        return grid;
    }
    return std::nullopt;
}

/// Whether the first row and column both count up from an empty corner, as no puzzle's do.
bool has_labels(const RawGrid& grid) {
    if (!grid.fault.empty() || grid.side <= smallest_boxed_side || !grid.cells.front().is_blank()) {
        return false;
    }
    const int first = grid.cells[1].is('0') ? 0 : 1;
    for (int i = 1; i < grid.side; ++i) {
        if (grid.cells[i] != grid.cells[i * grid.side] ||
            parse_integer(grid.cells[i].text()) != first + i - 1) {
            return false;
        }
    }
    return true;
}

/// The line of a row whose first bar stands elsewhere than those above it.
std::optional<std::size_t> find_crooked_bar(LineWindow& window, std::span<const std::size_t> rows) {
    int usual = 0;
    for (const std::size_t at : rows) {
        const Line& line = *window.peek(at);
        const int width = line.tokens_before_bar == 0 || line.tokens_before_bar == line.tokens.size()
                              ? 0
                              : line.first_group_width();
        if (width != 0 && usual != 0 && width != usual) return line.number;
        usual = std::max(usual, width);
    }
    return std::nullopt;
}

RawGrid read_grid(LineWindow& window, std::span<const std::size_t> rows) {
    RawGrid grid;
    grid.side = static_cast<int>(rows.size());
    if (auto bad = find_bad_row(window, rows, grid.side)) return *bad;
    if (const std::optional<std::size_t> line = find_crooked_bar(window, rows))
        return RawGrid::faulty(*line,
                               "the bars are not in line with those above, as if they drew irregular "
                               "regions; give those as a map of labels below the grid");
    grid.line = window.peek(rows.front())->number;
    grid.stated.box = drawn_box(window, rows);
    if (window.peek(rows.front())->text.find_first_of(",;") != std::string::npos)
        grid.format = GridFormat::csv;
    for (const std::size_t at : rows) {
        grid.row_lines.push_back(window.peek(at)->number);
        append_cells(*window.peek(at), grid.side, grid);
    }
    if (has_labels(grid)) {
        grid.warnings.emplace_back("the first row and column look like labels, but are read as cells");
    }
    return grid;
}

}  // namespace

Block top_square(int side) {
    Block block{side, std::vector<std::size_t>(side), static_cast<std::size_t>(side)};
    std::iota(block.rows.begin(), block.rows.end(), 0);
    return block;
}

std::optional<Box> drawn_box(LineWindow& window, std::span<const std::size_t> rows) {
    const int side = static_cast<int>(rows.size());
    const auto divides = [&](int length) { return length > 1 && length < side && side % length == 0; };
    int height = 1;
    while (height < side && (rows[height] == rows[height - 1] + 1 ||
                             window.peek(rows[height] - 1)->kind == Line::Kind::comment)) {
        ++height;
    }
    const int width = window.peek(rows.front())->first_group_width();
    if (divides(height) && (!divides(width) || height * width == side)) return Box{height, side / height};
    if (divides(width) && !divides(height)) return Box{side / width, width};
    return std::nullopt;
}

Block find_block(LineWindow& window, std::optional<int> stated_side) {
    Block block;
    block.width = stated_side ? *stated_side : likely_width(window);
    add_paragraph(window, block);

    // Evenly spaced paragraphs of one height that divides the side are bands.
    const std::size_t band = block.rows.size();
    std::optional<std::size_t> gap;
    while (band > 0 && block.width % band == 0 && std::ssize(block.rows) < block.width) {
        Block longer = block;
        longer.end = window.next_content(block.end);
        const Line* next = window.peek(longer.end);
        if (next == nullptr || !next->may_be_row() || is_too_long_for_a_row(*next)) break;
        if (gap && gap != longer.end - block.end) break;
        gap = longer.end - block.end;
        add_paragraph(window, longer);
        if (longer.rows.size() <= block.rows.size() || longer.rows.size() > block.rows.size() + band) break;
        block = longer;
    }
    if (band > 0 && std::ssize(block.rows) < block.width) join_remainder(window, block, band);

    const auto is_filler = [&](std::size_t at) { return window.peek(at)->kind == Line::Kind::filler; };
    if (block.rows.size() <= 2 && !block.has_whole_grids() && std::ranges::all_of(block.rows, is_filler)) {
        block.rows.clear();
    }
    return block;
}

std::vector<RawGrid> read_block(LineWindow& window, const Block& block) {
    std::vector<RawGrid> grids;
    if (block.has_whole_grids()) {
        for (std::size_t first = 0; first < block.rows.size(); first += block.width) {
            grids.push_back(read_grid(window, std::span(block.rows).subspan(first, block.width)));
        }
    } else if (!block.rows.empty()) {
        const std::string shortfall =
            fmt::format("the grid has {}, expected {}", counted(block.rows.size(), "row"), block.width);
        if (auto bad = find_bad_row(window, block.rows, block.width)) {
            bad->fault += ", and " + shortfall;
            grids.push_back(*bad);
        } else {
            grids.push_back(RawGrid::faulty(window.peek(block.rows.back())->number, shortfall));
            grids.back().line = window.peek(block.rows.front())->number;
        }
    }
    return grids;
}

}  // namespace puzzlesat::formats
