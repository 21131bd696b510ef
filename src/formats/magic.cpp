#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/grid/draw.hpp"
#include "formats/grid/paint.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "formats/sheet.hpp"
#include "formats/unread_rules.hpp"
#include "puzzles/magic_square.hpp"

namespace puzzlesat::formats {

namespace {

/// The nine cells of order 3 may run together.
NumberRow row_of_numbers(const Sheet::Line& line) {
    constexpr std::size_t cells_of_order_3 = 9;
    const std::string_view text = line.text;
    std::vector<std::string> words = delimited_fields(text).value_or(std::vector<std::string>());
    if (std::ranges::any_of(
            words, [](const std::string& word) { return word.find_first_of(" |[]") != std::string::npos; }))
        words.clear();
    if (text.size() == cells_of_order_3 && text.find_first_not_of("0123456789._") == std::string_view::npos) {
        for (const char cell : text) words.emplace_back(1, cell);
    } else if (words.empty()) {
        for (const std::string_view word : split_words(text, " \t,;|[]\"")) words.emplace_back(word);
    }
    NumberRow row{{}, line.where};
    for (const std::string& word : words) {
        const std::optional<int> number = word.empty() ? NumberRow::empty_field : number_in_cell(word);
        if (!number) throw InputError(line.where, "expected a whole number; got " + in_quotes(word));
        row.numbers.push_back(*number);
    }
    return row;
}

/// A lone blank is the square of order 1.
NumberRow row_of_puzzle(const Sheet::Line& line) {
    return trim(line.text, " |") == "." ? NumberRow{{1}, line.where} : row_of_numbers(line);
}

void check_order(int order, const Location& where) {
    if (order >= 1 && order <= MagicSquare::largest_order) return;
    throw InputError(where, fmt::format("the order must be from 1 to {}", MagicSquare::largest_order));
}

/// The cells of rows that make a square, perhaps below its order, or that are a square on one line.
std::vector<int> square_of(std::span<const NumberRow> rows, bool checks_values) {
    std::optional<int> order;
    if (rows.size() > 1 && rows.front().numbers.size() == 1) {
        order = rows.front().numbers.front();
        check_order(*order, rows.front().where);
        rows = rows.subspan(1);
    }
    const std::size_t width = rows.front().numbers.size();
    const bool is_one_line = rows.size() == 1 && side_of(width);
    if (!order) order = is_one_line ? *side_of(width) : static_cast<int>(width);
    check_order(*order, rows.front().where);

    std::vector<int> cells;
    for (const auto& [numbers, where] : rows) {
        if (!is_one_line && std::ssize(numbers) != order) {
            throw InputError(
                where, fmt::format("the row has {}, expected {}", counted(numbers.size(), "cell"), *order));
        }
        for (const int number : numbers) {
            if (checks_values && (number < 0 || number > *order * *order)) {
                throw InputError(where,
                                 fmt::format("{} is not a number from 1 to {}", number, *order * *order));
            }
            cells.push_back(number);
        }
    }
    if (std::ssize(cells) == *order * *order) return cells;
    throw InputError(rows.back().where,
                     fmt::format("the square has {}, expected {}", counted(rows.size(), "row"), *order));
}

Entry entry_of_square(const NumberRows& rows) {
    const Location& where = rows.front().where;
    try {
        const bool is_order = rows.size() == 1 && rows[0].numbers.size() == 1;
        if (is_order) check_order(rows[0].numbers[0], where);
        std::vector<int> cells =
            is_order ? std::vector<int>(rows[0].numbers[0] * rows[0].numbers[0]) : square_of(rows, true);
        const int order = *side_of(cells.size());
        if (order == 1) cells = {0};  // Its only given would be forced, and would read back as the order.
        return Entry{where, std::make_unique<MagicSquare>(order, std::move(cells))};
    } catch (const InputError& error) {
        return Entry::faulty(where, error.what());
    }
}

/// A title may state the sum that the square has anyway, but no other, and no stricter kind of square.
void refuse_rules_in(const Sheet::Line& title, std::int64_t order) {
    const std::string key = field_key(title.text);
    const auto has = [&](std::string_view word) { return key.find(word) != std::string::npos; };
    const std::string sum = std::to_string(order * (order * order + 1) / 2);
    const std::vector<std::string_view> words = split_words(title.text, " \t,;:=()\"");
    const bool speaks_of_sum =
        std::ranges::any_of(words, [](std::string_view word) { return field_key(word) == "sum"; }) ||
        has("total") || has("constant");
    if ((speaks_of_sum && std::ranges::any_of(key, is_digit) && std::ranges::count(words, sum) == 0) ||
        std::ranges::any_of(std::array{"pandiagonal", "panmagic", "associative", "bimagic", "semimagic",
                                       "antimagic", "mostperfect"},
                            has))
        throw InputError(title.where, states_a_rule(in_quotes(trim(title.text, " \t,;"))));
}

/// Those of the next paragraph.
std::vector<Entry> read_magic_squares(Sheet& sheet) {
    std::vector<Entry> entries;
    std::vector<Sheet::Line> titles;
    for (; sheet.peek() != nullptr && (sheet.peek()->is_blank() || is_title(*sheet.peek())); sheet.drop()) {
        if (!sheet.peek()->is_blank()) titles.push_back(*sheet.peek());
    }
    if (sheet.peek() == nullptr && !titles.empty())
        throw InputError(titles.back().where,
                         "expected a whole number; got " + in_quotes(titles.back().text));
    if (sheet.peek() == nullptr) return entries;
    const Location where = sheet.peek()->where;
    sheet.end_of_paragraph(0);  // A fault in the bytes ends the file, not one square.
    try {
        for (const NumberRows& rows : squares_in(take_rows(sheet, row_of_puzzle), !titles.empty()))
            entries.push_back(entry_of_square(rows));
        for (const Sheet::Line& title : titles) {
            if (entries.front().puzzle)
                refuse_rules_in(title, dynamic_cast<const MagicSquare&>(*entries.front().puzzle).order());
        }
    } catch (const InputError& error) {
        entries.clear();
        entries.push_back(Entry::faulty(where, error.what()));
    }
    return entries;
}

Claim read_magic_claim(const Puzzle& puzzle, LineReader& input) {
    const auto row_of_line = [&](std::string_view line) {
        NumberRow row = row_of_numbers({std::string(line), input.here()});
        std::ranges::replace(row.numbers, NumberRow::empty_field, 0);
        return row;
    };
    NumberRows rows{row_of_line(next_content(input).value_or(""))};
    // Solutions may follow each other with no blank line between them.
    const int order = dynamic_cast<const MagicSquare&>(puzzle).order();
    const int width = static_cast<int>(rows[0].numbers.size());
    if (width == order * order) return {as_assignment(rows[0].numbers), {}, {}};
    while (std::ssize(rows) < (width == 1 ? order + 1 : width)) {
        const auto line = next_in_paragraph(input);
        if (!line) break;
        rows.push_back(row_of_line(*line));
    }
    return {as_assignment(square_of(rows, false)), {}, {}};
}

std::string magic_square_of_json(const Json& object) {
    return fmt::format("{}\n{}", object.at("n").dump(), numbers_in(object.at("cells")));
}

Drawing paint_magic(const MagicSquare& square, const Picture& picture) {
    return paint_grid(square.grid(), picture);
}

std::string draw_magic(const MagicSquare& square, const Picture& picture) {
    if (picture.form == Form::text) return draw_boxed(square.grid(), picture);
    const std::vector<int> values =
        picture.solution != nullptr ? as_ints(*picture.solution) : square.grid().givens;
    if (picture.form == Form::line && picture.solution == nullptr)
        return fold_lines(square.order() == 1 ? "1" : draw_rows(square.grid(), values));
    if (picture.form == Form::line) return fmt::format("{}\n", fmt::join(values, " "));
    if (picture.solution != nullptr) return draw_rows(square.grid(), values);
    return fmt::format("{}\n{}\n", square.order(), draw_rows(square.grid(), values));
}

void describe_magic(const MagicSquare& square, Json& object) {
    object["n"] = square.order();
    object["cells"] = square.grid().givens;
}

}  // namespace

Format magic_format() {
    const Format::Reader reader{
        .puzzles =
            [](std::unique_ptr<LineReader> input, const Settings& /*settings*/) {
                const auto sheet = std::make_shared<Sheet>(*input, Sheet::Remarks::dropped);
                return make_queued_reader(
                    unfold_lines(with_plain_characters(std::move(input))),
                    [sheet](LineReader& /*lines*/) { return read_magic_squares(*sheet); });
            },
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input))),
                                            {read_magic_claim});
            },
        .is_inline =
            [](std::string_view argument) {
                return argument.find_first_not_of("0123456789._-?,; /\n") == std::string_view::npos;
            },
    };
    return {
        "magic",
        reader,
        {.draw = downcast<draw_magic>,
         .describe = downcast<describe_magic>,
         .paint = downcast<paint_magic>,
         .paints_candidates = true,
         .forms = board_forms},
        {.text_of_json = magic_square_of_json, .json_fields = "n cells", .folding = Comments::whole_lines}};
}

}  // namespace puzzlesat::formats
