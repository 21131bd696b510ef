#include "formats/word_search/letter_grid_reader.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

constexpr int most_letter_cells = 40'000;

/// The form with all rows on one line could not tell these from its own marks.
bool has_reserved_mark(std::string_view text) {
    return text.find_first_of("/\"") != std::string_view::npos;
}

struct LetterRow {
    enum class Style : std::uint8_t {
        cells,  ///< Each letter stands alone.
        runs,   ///< One run of letters, or several of one length.
        words,
    };

    std::vector<std::string> letters = {};  ///< Empty for an empty field.
    Style style = Style::cells;
    const Sheet::Line* line = nullptr;

    [[nodiscard]] std::size_t width() const {
        return std::ranges::find_if_not(letters.rbegin(), letters.rend(), &std::string::empty).base() -
               letters.begin();
    }
    [[nodiscard]] bool has_small_letters() const { return std::ranges::any_of(line->text, is_lower); }
};

LetterRow letter_row(const Sheet::Line& line) {
    const std::string plain = with_plain_spaces(line.text);
    LetterRow row{.line = &line};
    std::vector<std::size_t> lengths;
    for (const std::string& field : delimited_fields(plain).value_or(std::vector{plain})) {
        if (field.empty()) row.letters.emplace_back();
        for (const std::string_view run : split_words(field, " \t,;|")) {
            const std::vector<std::string> letters = split_letters(run, line.where);
            row.letters.insert(row.letters.end(), letters.begin(), letters.end());
            lengths.push_back(letters.size());
        }
    }
    if (lengths.empty() || std::ranges::max(lengths) == 1) return row;
    std::erase(row.letters, "");
    // The last run may be what is left over.
    const bool is_even =
        std::count(lengths.begin(), lengths.end() - 1, lengths[0]) + 1 == std::ssize(lengths) &&
        lengths.back() <= lengths[0];
    row.style = is_even ? LetterRow::Style::runs : LetterRow::Style::words;
    return row;
}

class LetterGridReader {
public:
    using Rows = std::vector<LetterRow>;
    using enum LetterRow::Style;

    LetterGridReader(Sheet& sheet, bool has_named_words) : sheet_(sheet), has_named_words_(has_named_words) {}

    LetterGrid read(const Location& file) {
        Rows rows = next_paragraph();
        while (!rows.empty() && drop_title(rows)) continue;
        if (rows.empty()) throw InputError(file, "no grid of letters was found");
        while (!is_too_large(rows) && join_next(rows)) continue;
        drop_labels(rows);
        LetterGrid grid = grid_of(rows);
        sheet_.drop(end_);
        return grid;
    }

private:
    /// Nothing at the list of words. `#` also marks a blocked cell, so a line that starts with it is a row if
    /// it is made as one.
    Rows next_paragraph() {
        Rows rows;
        std::size_t cell_count = 0;
        for (const Sheet::Line* line = sheet_.peek(end_); line != nullptr && !starts_word_list(line->text);
             line = sheet_.peek(++end_)) {
            if (line->is_empty_row() && cell_count > 0) break;
            if (line->is_empty_row()) rows.clear();
            if (line->is_empty_row() || (is_remark(line->text) && has_reserved_mark(line->text))) continue;
            rows.push_back(letter_row(*line));
            cell_count += is_remark(line->text) ? 0 : rows.back().width();
            if (cell_count > std::size_t{2} * most_letter_cells) break;
        }
        const auto sure = std::ranges::find_if(
            rows.rbegin(), rows.rend(), [](const LetterRow& row) { return !is_remark(row.line->text); });
        if (sure == rows.rend()) return {};
        std::erase_if(rows, [width = sure->letters.size(), style = sure->style](const LetterRow& row) {
            return is_remark(row.line->text) && (row.letters.size() != width || row.style != style);
        });
        return rows;
    }

    static bool is_too_large(const Rows& rows) {
        const std::vector<std::string>& last = rows.back().letters;
        return rows.size() * (last.size() - std::ranges::count(last, "")) > most_letter_cells;
    }

    static bool is_block(std::span<const LetterRow> rows) {
        return rows.size() > 1 && std::ranges::all_of(rows, [&](const LetterRow& row) {
                   return row.letters.size() == rows[0].letters.size() && row.style == rows[0].style;
               });
    }

    [[nodiscard]] bool has_more() {
        std::size_t at = end_;
        while (sheet_.peek(at) != nullptr &&
               (sheet_.peek(at)->is_empty_row() || is_remark(sheet_.peek(at)->text)))
            ++at;
        return sheet_.peek(at) != nullptr;
    }

    /// A title is written otherwise than the rows below it.
    bool drop_title(Rows& rows) {
        const LetterRow first = rows.front();
        if (first.style == cells) return false;
        const std::size_t end_of_first = end_;
        const Rows below = rows.size() > 1 ? Rows(rows.begin() + 1, rows.end()) : next_paragraph();
        if (!below.empty()) {
            const LetterRow& last = below.back();
            const bool has_other_case =
                first.has_small_letters() && std::ranges::none_of(below, &LetterRow::has_small_letters);
            const bool has_other_spacing = first.line->text.find(' ') != std::string::npos &&
                                           last.line->text.find(' ') == std::string::npos;
            const bool differs = (last.style == cells && last.width() > 1) ||
                                 ((has_other_case || has_other_spacing) && last.style == runs);
            const bool leaves_words = rows.size() > 1 || has_named_words_ || has_more();
            if (differs && leaves_words) {
                rows = below;
                return true;
            }
            if (rows.size() == 1 && leaves_words && is_block(below) && first.width() != last.width())
                throw InputError(first.line->where,
                                 "this is a title, or a grid of one row; start a title with '# ', or put "
                                 "'words:' above the words");
        }
        end_ = end_of_first;
        return false;
    }

    /// Rows below a stray empty one.
    bool join_next(Rows& rows) {
        const std::size_t end_of_grid = end_;
        const Rows more = next_paragraph();
        const LetterRow& last = rows.back();
        const auto fits = [&](const LetterRow& row) {
            return row.style == last.style && row.letters.size() == last.letters.size();
        };
        if (!more.empty() && last.style == cells && last.width() > 1 && std::ranges::all_of(more, fits)) {
            rows.insert(rows.end(), more.begin(), more.end());
            return true;
        }
        if (!more.empty() && std::ranges::all_of(more, fits) && (has_named_words_ || has_more()))
            throw InputError(
                more[0].line->where,
                "this is more of the grid, or a word; remove the empty line above it, or put 'words:' there");
        end_ = end_of_grid;
        return false;
    }

    /// Numbers above the columns, and perhaps before the rows; or a spreadsheet's own letters and numbers.
    static void drop_labels(Rows& rows) {
        const std::vector<std::string_view> top = split_words(rows.front().line->text, " \t,;|\"");
        const bool has_corner = rows.front().line->text.find_first_of(",;\t") == 0;
        const bool has_letters = has_corner && rows.size() > 1 && rows[1].line->text.starts_with('1') &&
                                 !top.empty() && top[0] == "A";
        const auto counts = [&](const std::string_view& label) {
            const std::ptrdiff_t place = &label - top.data();
            return has_letters ? label == std::string(1, static_cast<char>('A' + place))
                               : parse_integer(label) == parse_integer(top[0]).value_or(-2) + place;
        };
        if (rows.size() < 2 || top.size() < 2 || parse_integer(top[0]) > 1 ||
            !std::ranges::all_of(top, counts))
            return;
        Rows bare;
        for (const LetterRow& row : std::span(rows).subspan(1)) {
            const std::string& text = row.line->text;
            const std::size_t start = has_corner ? text.find_first_of(",;\t") + 1 : 0;
            if (std::ranges::any_of(text.substr(start), is_digit)) return;
            bare.push_back(letter_row({text.substr(start), row.line->where}));
            bare.back().line = row.line;
        }
        rows = std::move(bare);
    }

    /// An empty field is a blocked cell, unless its whole column is empty and at the edge.
    static LetterGrid grid_of(const Rows& rows) {
        const auto indent_of = [](const LetterRow& row) {
            return static_cast<std::size_t>(std::ranges::find_if_not(row.letters, &std::string::empty) -
                                            row.letters.begin());
        };
        const std::size_t indent = indent_of(std::ranges::min(rows, {}, indent_of));
        const std::size_t width = std::ranges::max(rows, {}, &LetterRow::width).width();
        LetterGrid grid;
        grid.columns = static_cast<int>(width - indent);
        for (const LetterRow& row : rows) {
            const Location& where = row.line->where;
            const auto is_field_of_several = [](const std::string& field) {
                return split_letters(field, {}).size() > 1;
            };
            if (row.style == words &&
                std::ranges::count_if(delimited_fields(row.line->text).value_or(std::vector<std::string>()),
                                      is_field_of_several) > 0)
                throw InputError(where, "a cell holds one letter, and this row has a field with several");
            if (row.letters.size() != rows[0].letters.size() && row.width() != rows[0].width())
                throw InputError(where, fmt::format("the row has {}, expected {}",
                                                    counted(row.width(), "letter"), rows[0].width()));
            for (std::size_t column = indent; column < width; ++column) {
                const std::string letter = column < row.letters.size() ? row.letters[column] : "";
                if (has_reserved_mark(letter))
                    throw InputError(where, "a slash or a quotation mark cannot be a letter");
                grid.cells.append(letter.empty() ? "#" : letter);
            }
            if (grid.cells.size() > most_letter_cells)
                throw InputError(where, fmt::format("the limit is {} cells", most_letter_cells));
        }
        return grid;
    }

    Sheet& sheet_;
    bool has_named_words_;
    std::size_t end_ = 0;  ///< Of the lines that have been taken.
};

}  // namespace

bool starts_word_list(std::string_view line) {
    return lower_case(trim(line, " \t,;\"").substr(0, words_label.size())) == words_label;
}

Letters letters_in(std::string_view text, const Location& where) {
    if (has_reserved_mark(text)) throw InputError(where, "a slash or a quotation mark cannot be a letter");
    Letters letters;
    const std::string plain = with_plain_spaces(text);
    for (const std::string_view run : split_words(plain, " \t,;|")) {
        for (std::string& letter : split_letters(run, where)) letters.append(std::move(letter));
    }
    return letters;
}

LetterGrid read_letter_grid(Sheet& sheet, bool has_named_words, const Location& file) {
    return LetterGridReader(sheet, has_named_words).read(file);
}

}  // namespace puzzlesat::formats
