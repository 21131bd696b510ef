#include "formats/variant/building.hpp"

#include <charconv>

#include <fmt/format.h>

#include "base/text.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/variant/variant_grid.hpp"

namespace puzzlesat::formats {

RawGrid blank_grid(int side, std::size_t line, GridFormat format) {
    if (side < 1 || side > largest_side)
        throw VariantError(line, fmt::format("the grid's side must be from 1 to {}", largest_side));
    RawGrid grid;
    grid.line = line;
    grid.side = side;
    grid.cells.assign(side * side, Symbol('.'));
    grid.stands_alone = true;
    grid.format = format;
    grid.stated.side = side;
    grid.stated.alphabet = Alphabet::decimal;
    return grid;
}

void add_usual_boxes(RawGrid& grid) {
    const Box box = squarest_box(grid.side);
    if (box.rows == 1) return grid.rules.add_once("no-boxes", grid.line);
    grid.stated.set_box(box);
}

void set_values(RawGrid& grid, Place cell, const std::vector<int>& values, std::size_t line) {
    if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) >= grid.side)
        throw VariantError(line, cell.name() + " is not in the grid");
    const int index = cell.row * grid.side + cell.column;
    for (const int value : values) {
        if (value < 1 || value > grid.side)
            throw VariantError(
                line, fmt::format("{} holds {}, not a value from 1 to {}", cell.name(), value, grid.side));
        const Symbol symbol = Symbol::from_text(std::to_string(value)).value();
        if (values.size() == 1) grid.cells[index] = symbol;
        if (values.size() > 1) grid.marks.push_back({index, symbol});
    }
}

void add_regions(RawGrid& grid, std::vector<Places> regions, std::size_t line) {
    for (Places& cells : regions) {
        if (std::ssize(regions) != grid.side || std::ssize(cells) != grid.side) {
            throw VariantError(
                line,
                fmt::format("a jigsaw needs {0} regions of {0} cells, but there are {1}, and one has {2}",
                            grid.side, regions.size(), counted(cells.size(), "cell")));
        }
        grid.rules.add(make_rule("region", std::move(cells)), line);
    }
    grid.rules.add_once("no-boxes", line);
}

bool is_region_map(std::span<const Symbol> cells, int side) {
    if (side < smallest_boxed_side || std::ssize(cells) != side * side) return false;
    int alike = 0;
    for (int cell = 1; cell < side * side; ++cell) {
        alike += cell % side > 0 && cells[cell] == cells[cell - 1] ? 1 : 0;
        alike += cell >= side && cells[cell] == cells[cell - side] ? 1 : 0;
    }
    return 2 * alike >= side * side && std::ranges::all_of(cells, [&](Symbol label) {
               return !label.is_blank() && std::ranges::count(cells, label) == side;
           });
}

void add_region_map(RawGrid& grid, std::span<const Symbol> cells, std::size_t line) {
    std::vector<std::string_view> labels;
    for (const Symbol& cell : cells) labels.push_back(cell.text());
    add_regions(grid, cells_by_label(labels, grid.side), line);
}

Places line_beside(Place clue, int side, std::size_t line) {
    const auto inward = [&](int position) { return position == -1 ? 1 : position == side ? -1 : 0; };
    const Place step{inward(clue.row), inward(clue.column)};
    if (!step.borders({})) throw VariantError(line, clue.name() + " is beside no row or column");
    return run_from(clue + step, step, side);
}

Places ray_from(Place first, Place step, int side) {
    Places cells{first};
    for (Place next = first + step;
         std::min(next.row, next.column) >= 0 && std::max(next.row, next.column) < side; next = next + step)
        cells.push_back(next);
    return cells;
}

int whole_number(std::string_view text, std::size_t line) {
    std::string_view digits = trim(text);
    if (digits.ends_with(".0")) digits.remove_suffix(2);  // As data frames write whole numbers.
    if (const std::optional<int> number = parse_integer(digits)) return *number;
    throw VariantError(line,
                       fmt::format("expected a whole number of up to nine digits; got {}", in_quotes(text)));
}

std::vector<std::string_view> parts_between(std::string_view text, char mark) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size(); start += parts.back().size() + 1)
        parts.push_back(text.substr(start, text.find(mark, start) - start));
    return parts;
}

std::string with_replaced(std::string_view text, std::string_view part, std::string_view replacement) {
    std::string result;
    for (std::size_t at = text.find(part); at != std::string_view::npos; at = text.find(part)) {
        (result += text.substr(0, at)) += replacement;
        text.remove_prefix(at + part.size());
    }
    return result += text;
}

std::string percent_decoded(std::string_view text) {
    std::string plain;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char code = 0;
        const std::string_view digits = text.substr(i + 1, 2);
        const bool is_escape = text[i] == '%' && digits.size() == 2 &&
                               std::from_chars(digits.begin(), digits.end(), code, 16).ptr == digits.end();
        plain += is_escape ? static_cast<char>(code) : text[i];
        if (is_escape) i += 2;
    }
    return plain;
}

void make_grid_puzzle(Grid grid, StatedRules stated, Entry& entry) {
    for (const RuleType* type : stated.promised) {
        if (!stated.has(type->name))
            throw InputError(
                entry.where,
                fmt::format("the puzzle is said to have the rule '{}', but no cells are given for it",
                            type->name));
    }
    if (!stated.about.prose.empty())
        entry.caveat = "the puzzle's prose is not read, and may hold further rules";
    if (stated.about != About()) grid.about = std::make_shared<const About>(std::move(stated.about));
    const auto says_nothing = [&](const Rule& rule) {
        return rule.is("no-boxes") && grid.boxes == Boxes::none;
    };
    if (std::ranges::all_of(stated.rules, says_nothing)) {
        entry.puzzle = std::make_unique<LatinGrid>(std::move(grid));
        return;
    }
    if (grid.boxes == Boxes::none) stated.add_once("no-boxes", 0);
    try {
        entry.puzzle = std::make_unique<VariantGrid>(Board(std::move(grid), std::move(stated.rules)));
    } catch (const BadRule& bad) {
        const bool has_line = entry.where.line != 0 && stated.lines.at(bad.index) != 0;
        throw InputError(has_line ? Location{entry.where.file, stated.lines[bad.index]} : entry.where,
                         bad.what());
    }
}

}  // namespace puzzlesat::formats
