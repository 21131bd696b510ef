#include "formats/grid/extras.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/reading.hpp"
#include "formats/variant/readers.hpp"
#include "formats/variant/rule_text.hpp"

namespace puzzlesat::formats {

namespace {

using Cells = std::span<const Symbol>;

constexpr std::string_view name_of_free_text = "text";
constexpr const char* variant_among_words =
    "the line holds a link or a puzzle beside other text; give it a line of its own, or put '#' before a "
    "remark";

bool is_metadata_for(std::string_view name, const GridRequest& request) {
    return request.wanted == Wanted::solutions || std::ranges::count(request.metadata, field_key(name)) > 0;
}

std::optional<std::string> with_advice(std::optional<std::string> objection, std::string_view name) {
    if (objection && !field_key(name).empty())
        *objection += fmt::format("; to pass it over, add --metadata {}", field_key(name));
    return objection;
}

/// How many cells that are not blank repeat a symbol of their row, and of their column.
int count_repeats(Cells cells, int side) {
    std::set<std::tuple<bool, int, std::string_view>> seen;
    int repeats = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (looks_blank(cells[cell], side)) continue;
        repeats += seen.emplace(true, cell / side, cells[cell].text()).second ? 0 : 1;
        repeats += seen.emplace(false, cell % side, cells[cell].text()).second ? 0 : 1;
    }
    return repeats;
}

/// A 0 is a label or a value only if it is as frequent as one.
bool has_blanks(Cells cells, int side) {
    const auto zeros = std::ranges::count(cells, Symbol('0'));
    return (zeros != 0 && zeros != side) || std::ranges::any_of(cells, &Symbol::is_blank);
}

/// Whether many cells are like the next in their row, and many like the next in their column.
bool is_like_a_map(Cells cells, int side) {
    if (side < smallest_boxed_side || has_blanks(cells, side)) return false;
    // One letter among digits is rather a blank.
    std::set<std::string_view> letters;
    for (const Symbol& cell : cells) {
        if (!is_digit(cell.text().front())) letters.insert(cell.text());
    }
    if (letters.size() == 1 &&
        2 * std::ranges::count(cells, *letters.begin(), &Symbol::text) > std::ssize(cells))
        return false;
    int across = 0;
    int down = 0;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        across += cell % side > 0 && cells[cell] == cells[cell - 1] ? 1 : 0;
        down += cell >= side && cells[cell] == cells[cell - side] ? 1 : 0;
    }
    return across > 0 && down > 0 && 3 * (across + down) >= std::ssize(cells) &&
           across + down < 2 * side * (side - 1);
}

/// What a run with a character for each cell is, unless it is a solution or a mere word.
std::optional<std::string_view> second_grid_in(std::string_view run, int side) {
    if (side < 2 || std::ssize(run) != side * side) return std::nullopt;
    const std::vector<Symbol> cells(run.begin(), run.end());
    if (is_like_a_map(cells, side)) return "a map of cages, or of regions that differ in size";
    if (!std::ranges::all_of(cells, [&](Symbol symbol) { return is_plausible(symbol, side); }))
        return std::ranges::count(run, '.') > side ? std::optional<std::string_view>("marks for its cells")
                                                   : std::nullopt;
    if (has_blanks(cells, side)) return "a second puzzle";
    // A solution has no repeats, and one with a slip has few. Sums find the usual case at once.
    std::vector<int> sums(2 * side);
    for (int cell = 0; cell < side * side; ++cell) {
        sums[cell / side] += run[cell] * run[cell];
        sums[side + cell % side] += run[cell] * run[cell];
    }
    if (std::ranges::count(sums, sums.front()) == std::ssize(sums) || count_repeats(cells, side) <= side)
        return std::nullopt;
    return "a second grid, which is no solution";
}

/// A field such as `box_size` that was not read says nothing new only of square boxes.
bool restates_boxes(const Field& field, int side) {
    const std::vector<std::string_view> words = split_words(field.text, " xX,*");
    if (std::ranges::none_of(field.text, is_digit))
        return !field.is_compound && field_key(field.text) != "false";
    return std::ranges::all_of(words, [&](std::string_view word) {
        const std::int64_t length = parse_integer(word).value_or(0);
        return length * length == side;
    });
}

std::optional<std::string> objection_for_grids(const Field& field, int side, Boxes boxes) {
    const FieldRole role = role_of_field(field.name);
    const std::string key = field_key(field.name);
    if (role != FieldRole::rule &&
        (key.starts_with("box") || key.starts_with("block") || key.starts_with("subgrid")) &&
        key.find("line") == std::string::npos)
        return boxes == Boxes::none || restates_boxes(field, side) ? std::nullopt
                                                                   : std::optional(not_understood(field));
    // Our own `name` repeats an argument.
    if (key != "name" && has_variant_among_words(field.text))
        return fmt::format("the {} {} holds a puzzle of its own, which may have further rules", field.noun,
                           in_quotes(field.name));
    if (role == FieldRole::metadata) return objection_to(field);
    if (role == FieldRole::variety && boxes == Boxes::present &&
        field_key(field.text).find("latin") != std::string::npos)
        return fmt::format("the {} {} says that this is a Latin square, which is the kind latin", field.noun,
                           in_quotes(field.name));
    if (std::optional<std::string> objection = objection_to(field)) return objection;
    std::string run(field.text);
    std::erase_if(run, [](char c) { return c == ' ' || c == ',' || c == '\n' || c == '/'; });
    const std::optional<std::string_view> grid = second_grid_in(run, side);
    return grid ? std::optional(fmt::format("the {} {} holds {}", field.noun, in_quotes(field.name), *grid))
                : std::nullopt;
}

std::optional<std::string> objection_to_words(std::string_view remarks, int side) {
    const auto holds = [](std::string_view what) {
        return fmt::format("beside its puzzle the line holds {}", what);
    };
    std::vector<std::string_view> words = split_words(remarks, " \t,;:|\"'");
    for (const std::string_view word : words) {
        if (const auto grid = second_grid_in(word, side)) return holds(*grid);
    }
    std::erase_if(words, [&](std::string_view word) { return std::ssize(word) == side * side; });
    if (words.empty()) return std::nullopt;
    const std::string run = fmt::format("{}", fmt::join(words, ""));
    if (const auto grid = std::ssize(words) >= side ? second_grid_in(run, side) : std::nullopt)
        return holds(*grid);
    constexpr int digits_of_ids_and_dates = 24;
    if (std::ranges::count_if(run, is_digit) > side * side / 2 + digits_of_ids_and_dates)
        return holds("so many numbers that they could be cages or regions");
    if (std::ranges::all_of(run, is_digit)) return std::nullopt;
    if (speaks_of_a_rule(remarks) || field_key(run) == "x" || objection_to_line(remarks))
        return holds(in_quotes(trim(remarks, " \t,;:")) + ", a rule that this version does not read");
    return std::nullopt;
}

}  // namespace

std::optional<std::string> objection_beside(const Field& field, int side, const GridRequest& request) {
    if (is_metadata_for(field.name, request)) return std::nullopt;
    return with_advice(objection_for_grids(field, side, request.boxes), field.name);
}

std::optional<std::string> read_beside(const Field& field, std::size_t line, std::span<RawGrid> grids,
                                       const GridRequest& request) {
    std::optional<std::string> objection =
        objection_beside(field, grids.empty() ? 0 : grids[0].side, request);
    if (!objection || grids.size() != 1 || !grids[0].fault.empty()) return objection;
    try {
        return read_rule_field(field, line, grids[0]) ? std::nullopt : objection;
    } catch (const VariantError& error) {
        return fmt::format("in the {} {}, {}", field.noun, in_quotes(field.name), error.what());
    }
}

std::optional<std::string> objection_to_text(const Line& line, const GridRequest& request) {
    if (is_metadata_for(name_of_free_text, request) || reports_no_solution(line.text)) return std::nullopt;
    const bool is_comment = line.kind == Line::Kind::comment;
    const std::string_view text = is_comment ? line.comment : before_comment(line.text);
    if (const RuleType* type = rule_misspelt_in(text))
        return with_advice(fmt::format("{} may be the rule {}, misspelt", in_quotes(trim(text)), type->name),
                           name_of_free_text);
    if (is_comment) return with_advice(objection_to_comment(text), name_of_free_text);
    if (request.boxes == Boxes::present && field_key(line.text) == "latinsquare")
        return "the title says that this is a Latin square, which is the kind latin";
    if (is_meant_as_rule(line.text))
        return fmt::format(
            "the rule {} belongs to no puzzle; put it with its grid below a line '{} 1', and above any line "
            "'end'",
            in_quotes(line.text), variant_header);
    return with_advice(has_variant_among_words(text) ? variant_among_words : objection_to_line(text),
                       name_of_free_text);
}

std::optional<std::string> objection_to_remarks(const Line& line, int side, const GridRequest& request) {
    if ((line.remarks.empty() && line.comment.empty()) || is_metadata_for(name_of_free_text, request))
        return std::nullopt;
    if (const auto grid = second_grid_in(trim(line.comment), side))
        return with_advice(fmt::format("the comment holds {}", *grid), name_of_free_text);
    if (auto objection = objection_to_comment(line.comment); objection || line.remarks.empty())
        return with_advice(std::move(objection), name_of_free_text);
    if (has_variant_among_words(before_comment(line.text)))
        return with_advice(variant_among_words, name_of_free_text);
    if (line.width() == side && std::ssize(trim(line.remarks)) >= side)
        return with_advice("beside its cells the row holds " + in_quotes(trim(line.remarks)),
                           name_of_free_text);
    return with_advice(objection_to_words(line.remarks, side), name_of_free_text);
}

std::optional<RawGrid> objection_to_pair(const RawGrid& first, const RawGrid& second) {
    if (!first.fault.empty() || !second.fault.empty() || first.side != second.side) return std::nullopt;
    for (const auto& [map, puzzle] : {std::tie(first, second), std::tie(second, first)}) {
        if (is_like_a_map(map.cells, map.side) && has_blanks(puzzle.cells, puzzle.side))
            return RawGrid::faulty(map.line,
                                   "this grid seems to mark the cages or regions of the one beside it; a "
                                   "jigsaw's map must follow its grid, and have regions of one size");
    }
    return std::nullopt;
}

Overlap overlap_in(const RawGrid& grid) {
    constexpr int nine = 9;
    constexpr int samurai_side = 21;
    if (grid.side <= nine || grid.side % 3 != 0 || grid.stated.side || grid.stated.alphabet ||
        !grid.marks.empty())
        return Overlap::none;
    int givens = 0;
    bool fills_a_gap = false;
    for (int cell = 0; cell < std::ssize(grid.cells); ++cell) {
        const Symbol symbol = grid.cells[cell];
        if (looks_blank(symbol, nine) || symbol.is('#')) continue;
        if (symbol.text().size() > 1 || !is_digit(symbol.text().front())) return Overlap::none;
        const auto [near, far] =
            std::minmax({std::abs(cell / grid.side - 10), std::abs(cell % grid.side - 10)});
        fills_a_gap = fills_a_gap || (near <= 1 && far > 4);
        ++givens;
    }
    const bool is_samurai = grid.side == samurai_side && !fills_a_gap;
    if (givens < (is_samurai ? nine : 3 * grid.side) &&
        (givens < grid.side || count_repeats(grid.cells, grid.side) == 0))
        return Overlap::none;
    return is_samurai ? Overlap::samurai : Overlap::unknown;
}

}  // namespace puzzlesat::formats
