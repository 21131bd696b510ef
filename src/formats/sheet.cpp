#include "formats/sheet.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "base/csv.hpp"
#include "base/text.hpp"
#include "formats/reading.hpp"
#include "formats/unread_rules.hpp"

namespace puzzlesat::formats {

namespace {

bool is_empty_field(int number) {
    return number == NumberRow::empty_field;
}

bool has_only_empty_fields(const NumberRow& row) {
    return std::ranges::all_of(row.numbers, is_empty_field);
}

bool counts_up_from_0_or_1(std::span<const int> labels) {
    return labels.size() > 1 && (labels[0] == 0 || labels[0] == 1) &&
           std::ranges::adjacent_find(
               labels, [](int one, int next) { return next != std::int64_t{one} + 1; }) == labels.end();
}

/// A row that numbers the columns, and perhaps below its empty corner a column that numbers the rows.
void drop_labels(NumberRows& rows) {
    const std::span<const int> top = rows.front().numbers;
    const auto is_as_wide = [&](const NumberRow& row) { return row.numbers.size() == top.size(); };
    if (top.size() < 3 || !std::ranges::all_of(rows, is_as_wide)) return;
    std::vector<int> left;
    for (const NumberRow& row : rows) left.push_back(row.numbers.front());
    const bool has_both = is_empty_field(top[0]) && rows.size() == top.size() &&
                          counts_up_from_0_or_1(top.subspan(1)) &&
                          counts_up_from_0_or_1(std::span(left).subspan(1));
    if (!has_both && (rows.size() != top.size() + 1 || !counts_up_from_0_or_1(top))) return;
    if (!has_both && top[0] == 1 && has_only_empty_fields(rows.back()))
        throw InputError(
            rows.front().where,
            "this row numbers the columns, or the empty last row is one too many; remove one of them");
    rows.erase(rows.begin());
    for (NumberRow& row : rows)
        row.numbers.erase(row.numbers.begin(), row.numbers.begin() + (has_both ? 1 : 0));
}

/// Where blanks are marked, or there are none, every empty field is padding.
std::optional<NumberRows> without_empty_fields(NumberRows rows) {
    std::erase_if(rows, has_only_empty_fields);
    if (rows.empty()) return std::nullopt;
    const auto indentation = [](const NumberRow& row) {
        return std::ranges::find_if_not(row.numbers, is_empty_field) - row.numbers.begin();
    };
    const std::ptrdiff_t indent = indentation(rows.front());
    bool marks_blanks = false;
    int largest = 0;
    for (NumberRow& row : rows) {
        if (indentation(row) != indent) return std::nullopt;
        row.numbers.erase(row.numbers.begin(), row.numbers.begin() + indent);
        while (is_empty_field(row.numbers.back())) row.numbers.pop_back();
        if (row.numbers.size() != rows.front().numbers.size() ||
            std::ranges::any_of(row.numbers, is_empty_field))
            return std::nullopt;
        marks_blanks = marks_blanks || std::ranges::count(row.numbers, 0) > 0;
        largest = std::max(largest, std::ranges::max(row.numbers));
    }
    const std::int64_t side = std::ssize(rows.front().numbers);
    const bool is_whole =
        std::ssize(rows) % side == 0 && (marks_blanks || (side >= 3 && largest == side * side));
    return is_whole ? std::optional(std::move(rows)) : std::nullopt;
}

/// Where empty fields are blanks, an empty row is padding only if it is one too many.
void drop_surplus_rows(NumberRows& rows, bool is_below_title) {
    const std::ptrdiff_t side = std::ssize(rows.back().numbers);
    const std::ptrdiff_t surplus = std::ssize(rows) - side;
    if (surplus == -1 && side > 2 &&
        std::ranges::all_of(rows, [](const NumberRow& row) { return is_empty_field(row.numbers.back()); }))
        throw InputError(rows.front().where,
                         "each row ends with a separator too many, or an empty last row is missing");
    if (surplus <= 0 || std::ranges::count_if(rows, has_only_empty_fields) < surplus) return;
    if (is_below_title && has_only_empty_fields(rows.front())) {
        rows.erase(rows.begin());
        return drop_surplus_rows(rows, false);
    }
    const auto first = std::ranges::find_if(rows, has_only_empty_fields);
    const auto after = std::find_if_not(first, rows.end(), has_only_empty_fields);
    if (std::ranges::count_if(rows, has_only_empty_fields) == surplus) {
        std::erase_if(rows, has_only_empty_fields);
    } else if (std::none_of(after, rows.end(), has_only_empty_fields)) {
        rows.erase(first, first + surplus);
    } else {
        throw InputError(first->where,
                         "there are more rows than columns, and no telling which empty rows are too many; "
                         "remove them, or write . for a blank");
    }
}

/// Whether they are several squares with an empty row between each two.
bool are_spaced_squares(const NumberRows& rows) {
    const std::size_t step = rows.front().numbers.size() + 1;
    if (rows.size() < step || (rows.size() + 1) % step != 0) return false;
    for (std::size_t gap = step - 1; gap < rows.size(); gap += step) {
        if (!has_only_empty_fields(rows[gap])) return false;
    }
    return true;
}

}  // namespace

std::optional<std::vector<std::string>> delimited_fields(std::string_view line) {
    const std::size_t at = std::min(line.find_first_of(",;"), line.size());
    if (at < line.size()) return split_csv(line, line[at]);
    if (line.find('\t') == std::string_view::npos) return std::nullopt;
    return split_csv(line, '\t');
}

bool Sheet::Line::is_empty_row() const {
    return trim(text, " \t,;\"").empty();
}

const Sheet::Line* Sheet::peek(std::size_t ahead) {
    constexpr std::size_t most_lines = 1'000'000;
    while (lines_.size() <= ahead) {
        if (lines_.size() == most_lines)
            throw InputError(lines_.front().where,
                             "a board, or the gap below it, may have at most 1000000 lines; put a blank line "
                             "between boards");
        const std::optional<std::string_view> line = input_.next();
        if (!line) return nullptr;
        const std::string_view text = trim(*line, " \x1a");
        const bool is_rule = text.find("|-") != std::string_view::npos &&
                             text.find("---") != std::string_view::npos && trim(text, "|-:+ ").empty();
        if (is_frame(text) || is_rule || text.starts_with("```") || text.starts_with("sep=") ||
            (is_remark(text) && remarks_ == Remarks::dropped))
            continue;
        lines_.push_back({std::string(text), input_.here()});
    }
    return &lines_[ahead];
}

void Sheet::drop(std::size_t count) {
    lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(count));
}

std::size_t Sheet::skip_blanks(std::size_t from) {
    while (peek(from) != nullptr && peek(from)->is_blank()) ++from;
    return from;
}

std::size_t Sheet::end_of_paragraph(std::size_t from) {
    while (peek(from) != nullptr && !peek(from)->is_blank()) ++from;
    return from;
}

bool is_title(const Sheet::Line& line) {
    const auto is_letter = [](char c) {
        return is_upper(c) || is_lower(c) || static_cast<unsigned char>(c) >= 0x80;
    };
    if (std::ranges::none_of(line.text, is_letter)) return false;
    const std::vector<std::string> fields = delimited_fields(line.text).value_or(std::vector<std::string>());
    if (fields.size() > 2 && std::ranges::any_of(fields, [](const std::string& field) {
            return parse_integer(field).has_value();
        }))
        return false;  // A row with a bad cell.
    const std::vector<std::string_view> words = split_words(line.text, " \t,;\"|");
    const auto is_word = [&](std::string_view word) {
        return !number_in_cell(word) && !Place::named(word) &&
               std::ranges::count_if(word, is_letter) >
                   (trim(word, "QqXx._-").empty() ? std::ssize(word) : 0);
    };
    const auto is_long_word = [&](std::string_view word) {
        return is_word(word) && std::ranges::count_if(word, is_letter) >= 3;
    };
    if (std::ranges::none_of(words, is_long_word) &&
        (words.size() < 2 || !std::ranges::all_of(words, is_word)))
        return false;
    if (const auto objection = objection_to_line(line.text)) throw InputError(line.where, *objection);
    if (std::ranges::any_of(words, [](std::string_view word) { return Place::named(word).has_value(); }))
        throw InputError(line.where, in_quotes(line.text) + " names a square, and is not understood");
    return true;
}

std::optional<int> number_in_cell(std::string_view cell) {
    if (const std::optional<int> number = parse_integer(cell))
        return is_empty_field(*number) ? std::nullopt : number;
    const std::string key = field_key(cell);
    if (trim(cell, "._-?").empty() || key == "nan" || key == "na" || key == "null" || key == "none") return 0;
    const std::size_t point = cell.find('.');
    const bool is_whole = point < cell.size() - 1 && trim(cell.substr(point + 1), "0").empty() &&
                          cell.size() - point != 4;  // Not 1.000.
    return is_whole ? number_in_cell(cell.substr(0, point)) : std::nullopt;
}

NumberRows take_rows(Sheet& sheet, const std::function<NumberRow(const Sheet::Line&)>& row_of) {
    NumberRows rows;
    std::size_t end = sheet.end_of_paragraph(0);
    try {
        for (std::size_t at = 0; at < end; ++at) rows.push_back(row_of(*sheet.peek(at)));
        std::erase_if(rows, [](const NumberRow& row) { return row.numbers.empty(); });  // Brackets alone.
        if (rows.empty()) throw InputError(sheet.peek()->where, "the row has no cells");
    } catch (const InputError&) {
        sheet.drop(end);
        throw;
    }
    sheet.drop(end);
    const std::size_t width = rows.back().numbers.size();
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(width)));
    const std::size_t next = sheet.skip_blanks(0);
    if (rows.size() == 1 && side * side == width && sheet.end_of_paragraph(next) <= next + 1)
        return rows;  // Perhaps a whole square on one line.

    NumberRows whole = rows;
    try {
        for (end = 0; whole.size() < width && sheet.peek(sheet.skip_blanks(end)) != nullptr;) {
            std::size_t at = sheet.skip_blanks(end);
            for (end = sheet.end_of_paragraph(at); at < end; ++at) whole.push_back(row_of(*sheet.peek(at)));
        }
    } catch (const InputError&) {
        return rows;
    }
    const auto fits = [&](const NumberRow& row) { return row.numbers.size() == width; };
    if (whole.size() != width || !std::ranges::all_of(whole, fits)) return rows;
    sheet.drop(end);
    return whole;
}

std::vector<NumberRows> squares_in(NumberRows rows, bool is_below_title) {
    drop_labels(rows);
    const bool has_empty_rows = std::ranges::any_of(rows, has_only_empty_fields);
    std::size_t step = rows.size();
    if (std::optional<NumberRows> bare = without_empty_fields(rows)) {
        rows = std::move(*bare);
        step = has_empty_rows ? rows.front().numbers.size() : rows.size();
    } else if (are_spaced_squares(rows)) {
        step = rows.front().numbers.size();
        for (std::size_t gap = step; gap < rows.size(); gap += step)
            rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(gap));
    } else {
        drop_surplus_rows(rows, is_below_title);
    }
    std::vector<NumberRows> squares;
    for (std::size_t at = 0; at < rows.size(); ++at) {
        if (at % step == 0) squares.emplace_back();
        std::ranges::replace(rows[at].numbers, NumberRow::empty_field, 0);
        squares.back().push_back(std::move(rows[at]));
    }
    return squares;
}

}  // namespace puzzlesat::formats
