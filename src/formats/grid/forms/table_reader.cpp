#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/grid/forms/forms.hpp"
#include "formats/grid/layouts.hpp"
#include "formats/variant/readers.hpp"

namespace puzzlesat::formats {

namespace {

using Fields = std::vector<std::string>;

/// The one of which the header has most, outside quotes.
char delimiter_of(const Line& header) {
    return std::ranges::max({',', ';', '\t'}, {}, [&](char c) { return split_csv(header.text, c).size(); });
}

/// The fields of the record at this position, and how many lines it takes: a field in quotes may have
/// several.
std::pair<Fields, std::size_t> record_at(LineWindow& window, std::size_t at, char delimiter) {
    std::string text = window.peek(at)->text;
    const auto is_open = [&] { return std::ranges::count(text, '"') % 2 != 0; };
    const bool opens_field =
        is_open() && (text.starts_with('"') || text.find({delimiter, '"'}) != std::string::npos);
    for (std::size_t lines = 1; opens_field && lines <= largest_side && window.peek(at + lines) != nullptr;) {
        text += ' ' + window.peek(at + lines++)->text;
        if (!is_open()) return {split_csv(text, delimiter), lines};
    }
    return {split_csv(window.peek(at)->text, delimiter), 1};
}

bool is_row_of_cells(const Line& line, const Fields& fields) {
    const auto is_cell = [](const std::string& field) {
        return Symbol::from_text(plain_cell(field)).has_value();
    };
    return line.may_be_row() &&
           (fields.size() == 1 ? !is_too_long_for_a_row(line) : std::ranges::all_of(fields, is_cell));
}

RawGrid read_field(const std::string& text, std::size_t number, const GridRequest& request) {
    if (text.find("E+") != std::string::npos && parse_real(text.substr(text.find_first_of(".,") + 1))) {
        return RawGrid::faulty(number,
                               fmt::format("a spreadsheet has rounded the grid to the number {}; import "
                                           "that column as text",
                                           in_quotes(text)));
    }
    if (std::optional<RawGrid> variant = read_variant_line(text, number, request)) return std::move(*variant);
    LineWindow window({scan_line(text, number)});
    const Line& field = *window.peek();
    const Stated stated = read_note(field).value_or(Header()).stated;
    if (auto marked = read_pencil_marks(window, {request.wanted, request.boxes}, stated)) {
        marked->grid.stated = stated;
        return std::move(marked->grid);
    }
    return field.may_be_row() ? read_one_liner(field, request)
                              : RawGrid::faulty(number, in_quotes(text) + " is not a puzzle");
}

/// A column with a fitting name, and rather one whose first field is long enough for a grid.
std::optional<std::size_t> column_named(Wanted wanted, const Fields& keys, const Fields& record) {
    constexpr std::size_t shortest_grid = 16;
    std::optional<std::size_t> named;
    for (const std::string_view key : keys_of(wanted)) {
        const std::size_t column = std::ranges::find(keys, key) - keys.begin();
        if (column == keys.size()) continue;
        if (column < record.size() && record[column].size() >= shortest_grid) return column;
        if (!named && key != "givens" && key != "clues") named = column;
    }
    return named;
}

/// The first column that holds a grid with blanks, or one without. A small grid could be a row or an id, so
/// it counts only where every field is one.
std::optional<std::size_t> column_holding(Wanted wanted, const Fields& record) {
    const auto is_small_grid = [](const std::string& field) {
        return field.size() >= 16 && side_of(field.size());
    };
    const bool takes_small = record.size() > 1 && std::ranges::all_of(record, is_small_grid) &&
                             record[0].size() == record[1].size();
    for (std::size_t column = 0; column < record.size(); ++column) {
        if (wanted == Wanted::puzzles && has_variant_among_words(record[column]) &&
            variant_format_of(record[column]))
            return column;
        const Line field = scan_line(record[column], 0);
        if (field.kind != Line::Kind::cells || !(takes_small || is_too_long_for_a_row(field)) ||
            !side_of(field.width()))
            continue;
        const bool has_blanks = record[column].find_first_of("0._-") != std::string::npos;
        if (has_blanks == (wanted == Wanted::puzzles)) return column;
    }
    return std::nullopt;
}

Fields field_keys(Fields names) {
    for (std::string& name : names) name = field_key(name);
    return names;
}

bool names_a_grid(const Fields& keys) {
    return column_named(Wanted::puzzles, keys, {}) || column_named(Wanted::solutions, keys, {});
}

struct CsvTable {
    char delimiter = ',';
    Fields header;
    std::size_t column = 0;
    std::vector<bool> passes_numbers = {};  ///< For each column: whether a short number there needs no look.
};

std::optional<std::string> find_unread(const CsvTable& table, const Fields& fields, RawGrids& grids,
                                       const GridRequest& request) {
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const std::string& text = fields[column];
        const bool has_name = column < table.header.size();
        if (column == table.column || text.empty() ||
            (has_name && table.passes_numbers[column] && text.size() < 9 && parse_real(text)))
            continue;
        const std::string name =
            has_name && !table.header[column].empty() ? table.header[column] : std::to_string(column + 1);
        if (const auto objection = read_beside({"column", name, text}, grids[0].line, grids, request))
            return fmt::format("beside the puzzle in column {}, {}", in_quotes(table.header[table.column]),
                               *objection);
    }
    return std::nullopt;
}

std::optional<CsvTable> table_at(LineWindow& window, std::size_t at, Wanted wanted) {
    const Line& line = *window.peek(at);
    const char delimiter = delimiter_of(line);
    CsvTable table{delimiter, split_csv(line.text, delimiter)};
    const Fields keys = field_keys(table.header);
    const bool is_named = names_a_grid(keys);
    if ((line.kind != Line::Kind::text && !is_named) || column_holding(Wanted::puzzles, table.header))
        return std::nullopt;

    // A title such as "Sudoku, easy" has no record of its own shape below it.
    std::size_t below = window.next_content(at + 1);
    while (window.peek(below) != nullptr && trim(window.peek(below)->text, ",;\t \"").empty()) ++below;
    const Line* first = window.peek(below);
    const Fields record = first != nullptr ? record_at(window, below, table.delimiter).first : Fields();
    const bool is_alike = (record.size() == 1) == (keys.size() == 1);
    if (first != nullptr && (!is_alike || is_row_of_cells(*first, record))) return std::nullopt;
    if (keys.size() == 1 && (!is_named || first == nullptr || first->kind != Line::Kind::cells))
        return std::nullopt;
    if (record.size() > keys.size() + 1 ||
        (names_a_grid(field_keys(record)) && std::ranges::none_of(first->text, is_digit)))
        return std::nullopt;

    // Our own results, which have a status, hold solutions alone.
    const bool takes_either = wanted == Wanted::solutions || std::ranges::count(keys, "status") > 0;
    const Wanted other = wanted == Wanted::puzzles ? Wanted::solutions : Wanted::puzzles;
    std::optional<std::size_t> column = column_named(wanted, keys, record);
    if (!column) column = column_holding(wanted, record);
    if (!column && takes_either) column = column_named(other, keys, record);
    if (!column && !is_named) return std::nullopt;
    table.column = column.value_or(keys.size());
    return table;
}

std::optional<RawGrids> read_record(LineWindow& window, const CsvTable& table, const GridRequest& request) {
    if (window.peek() == nullptr) return std::nullopt;
    const Line& line = *window.peek();
    const auto [fields, lines] = record_at(window, 0, table.delimiter);
    const bool is_remark =
        line.text.starts_with("```") ||
        (line.kind == Line::Kind::comment && (fields.size() == 1 || fields.size() < table.header.size()));
    RawGrids grids;
    if (!is_remark && fields != table.header && !trim(line.text, ",;\t \"").empty()) {
        if (table.column < fields.size() && !trim(fields[table.column]).empty()) {
            grids.push_back(read_field(fields[table.column], line.number, request));
            if (const auto objection = find_unread(table, fields, grids, request))
                grids.back() = RawGrid::faulty(line.number, *objection);
        } else {
            grids.push_back(
                RawGrid::faulty(line.number, fmt::format("column {} holds no grid", table.column + 1)));
            grids.back().is_status = table.column < fields.size();
        }
    }
    window.drop(lines);
    return grids;
}

}  // namespace

std::unique_ptr<GridReader> open_table(LineWindow& window, const GridRequest& request) {
    std::optional<CsvTable> table;
    const auto header = find_below_titles(window, [&](std::size_t at) {
        table = table_at(window, at, request.wanted);
        return table.has_value();
    });
    if (!header || !table) return nullptr;
    if (table->column == table->header.size()) {
        return refuse_file(window.peek(*header)->number,
                           "no column is called 'puzzle' or holds a grid with blanks");
    }
    if (auto refusal = drop_titles(window, *header, request)) return refusal;
    window.drop();
    for (const std::string& name : table->header)
        table->passes_numbers.push_back(!objection_beside({{}, name, "1"}, 0, request));
    return read_in_parts(GridFormat::csv, [&window, found = std::move(*table), request](std::optional<int>) {
        return read_record(window, found, request);
    });
}

}  // namespace puzzlesat::formats
