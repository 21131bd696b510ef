#include "formats/queens/reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/folding.hpp"
#include "formats/reading.hpp"
#include "formats/sheet.hpp"
#include "puzzles/queens.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view between_squares = " \t,;|[]\"";

struct QueensBoard {
    int size = 0;
    std::vector<Place> queens;
};

/// With a Q for each of the chess symbols.
std::string with_plain_queens(std::string text) {
    for (const std::string_view symbol : {"♛", "♕"}) {
        std::string plain;
        std::size_t start = 0;
        for (std::size_t at = text.find(symbol); at != std::string::npos;
             at = text.find(symbol, start = at + symbol.size()))
            plain.append(text, start, at - start) += 'Q';
        if (start > 0) text = plain.append(text, start);
    }
    return text;
}

/// Whether it can be nothing but a row of a board: it has only `Q`, dots and empty fields, or a `Q` among
/// zeros.
bool is_drawn_row(std::string_view line) {
    const bool has_queen = line.find_first_of("Qq") != std::string_view::npos;
    return line.find_first_not_of(has_queen ? "Qq._-0 \t,;|[]\"" : "._- \t,;|[]\"") == std::string_view::npos;
}

/// Whether it has only 0 and 1, as a row of a matrix does, but also a size or a list of columns may.
bool is_binary_row(std::string_view line) {
    return line.find_first_not_of("01. \t,;|[]\"") == std::string_view::npos;
}

/// 1 for a queen. Other numbers may be labels.
NumberRow row_of_squares(const Sheet::Line& line) {
    const std::string text = with_plain_queens(line.text);
    NumberRow row{{}, line.where};
    const auto add_field = [&](std::string_view field) {
        if (field.empty()) return row.numbers.push_back(NumberRow::empty_field);
        for (const std::string_view word : split_words(field, between_squares)) {
            if (const auto number = word.size() < text.size() && word.size() <= 3 && is_digit(word[0])
                                        ? number_in_cell(word)
                                        : std::nullopt) {
                row.numbers.push_back(*number);
            } else if (word.find_first_not_of("Qq._-01") == std::string_view::npos) {
                for (const char square : word)
                    row.numbers.push_back(to_upper(square) == 'Q' || square == '1' ? 1 : 0);
            } else {
                throw InputError(line.where,
                                 "expected squares, each Q or a dot; got " + in_quotes(line.text));
            }
        }
    };
    std::ranges::for_each(delimited_fields(text).value_or(std::vector{text}), add_field);
    return row;
}

QueensBoard board_of(const NumberRows& rows) {
    QueensBoard board{static_cast<int>(rows.front().numbers.size()), {}};
    for (int row = 0; row < std::ssize(rows); ++row) {
        const auto& [squares, where] = rows[row];
        if (std::ssize(squares) != board.size)
            throw InputError(where, fmt::format("expected {}; the row has {}", counted(board.size, "square"),
                                                squares.size()));
        if (row == board.size) throw InputError(where, "the board has more rows than columns");
        for (int column = 0; column < board.size; ++column) {
            if (squares[column] == 1) board.queens.push_back({row, column});
            if (squares[column] > 1)
                throw InputError(where,
                                 fmt::format("a square of a board is 0 or 1; got {}", squares[column]));
        }
    }
    if (std::ssize(rows) == board.size) return board;
    throw InputError(rows.back().where,
                     fmt::format("the board has {}, expected {}", counted(rows.size(), "row"), board.size));
}

/// 0 for a row without a queen.
std::vector<int> read_columns(std::span<const std::string_view> words, const Location& where) {
    std::vector<int> columns;
    columns.reserve(words.size());
    for (const std::string_view word : words) {
        const std::optional<int> column = number_in_cell(word);
        if (!column) throw InputError(where, "expected a whole number; got " + in_quotes(word));
        columns.push_back(*column);
    }
    return columns;
}

/// Empty fields are rows without a queen, unless they only pad a line that is whole without them.
std::vector<int> columns_among_fields(const Sheet::Line& line, std::vector<int> filled) {
    const std::string_view text = line.text;
    const bool has_empty_field =
        trim(text, ",;\t") != text ||
        std::ranges::any_of(std::array{",,", ";;", "\t\t", ", ,"},
                            [&](const char* gap) { return text.find(gap) != std::string_view::npos; });
    if (!has_empty_field || std::ranges::count(filled, 0) > 0) return filled;
    const std::vector<std::string> fields = delimited_fields(text).value();
    const bool is_leading =
        std::none_of(fields.begin(), fields.begin() + std::min(std::ssize(filled), std::ssize(fields)),
                     [](const std::string& field) { return field.empty(); });
    if (is_leading && std::ranges::max(filled) <= std::ssize(filled)) return filled;
    return read_columns(std::vector<std::string_view>(fields.begin(), fields.end()), line.where);
}

/// A size with named squares, or a column for each row.
QueensBoard board_of(const Sheet::Line& line) {
    const std::string_view text = line.text;
    const std::vector<std::string_view> words = split_words(text, between_squares);
    // No board of so few rows has a column of three digits, so these are commas between thousands.
    if (words.size() > 1 && words.size() <= 3 && text.size() == words[0].size() + 4 * (words.size() - 1) &&
        text[words[0].size()] == ',') {
        if (const auto size = parse_integer(fmt::format("{}", fmt::join(words, "")))) return {*size, {}};
    }
    QueensBoard board;
    if (words.empty()) return board;
    if (words.size() == 1 ? text.find_first_of(",;") == 0 : !Place::named(words[1])) {
        const std::vector<int> columns = columns_among_fields(line, read_columns(words, line.where));
        for (const int column : columns) {
            if (column != 0) board.queens.push_back({board.size, std::max(column, 0) - 1});
            ++board.size;
        }
        return board;
    }
    board.size = number_in_cell(words[0]).value_or(0);
    const auto fields = std::ranges::count_if(text, [](char c) { return c == ',' || c == ';'; }) + 1;
    if (words.size() == 1 && fields > 2 && board.size <= fields)
        throw InputError(line.where,
                         "this is a size, or the column of a queen above empty rows; remove the empty "
                         "fields, or write 0 in them");
    for (const std::string_view word : std::span(words).subspan(1)) {
        const std::optional<Place> square = Place::named(word);
        if (!square) throw InputError(line.where, "expected a square such as r1c3; got " + in_quotes(word));
        board.queens.push_back(*square);
    }
    return board;
}

class QueensReader {
public:
    QueensReader(LineReader& input, std::vector<Place> placed, bool distinct)
        : sheet_(input, Sheet::Remarks::dropped), placed_(std::move(placed)), distinct_(distinct) {}

    std::vector<Entry> next() {
        std::vector<Entry> entries;
        const bool has_title = drop_titles();
        if (sheet_.peek() == nullptr) return entries;
        is_first_ = false;
        if (starts_board(0)) {
            // After a fault, where the next board starts is anyone's guess.
            for (const NumberRows& rows : squares_in(take_rows(sheet_, row_of_squares), has_title))
                entries.push_back(entry_of(board_of(rows), rows.front().where));
            return entries;
        }
        const Sheet::Line& line = *sheet_.peek();
        try {
            entries.push_back(entry_of(board_of(line), line.where));
        } catch (const InputError& error) {
            entries.push_back(Entry::faulty(line.where, error.what()));
        }
        if (has_title) entries.back().warnings.emplace_back("the text above is skipped as a title");
        sheet_.drop();
        return entries;
    }

private:
    /// Among puzzles on one line each, words are a bad puzzle.
    bool drop_titles() {
        bool has_title = false;
        for (const Sheet::Line* line = sheet_.peek(); line != nullptr; line = sheet_.peek()) {
            if (line->is_blank() || (line->is_empty_row() && !starts_board(0))) {
                sheet_.drop();
                continue;
            }
            if (is_drawn_row(with_plain_queens(line->text)) || !is_title(*line) || sheet_.would_wait(1))
                break;
            const std::size_t below = sheet_.skip_blanks(1);
            if (sheet_.peek(below) == nullptr || !(is_first_ || starts_board(below))) break;
            has_title = true;
            sheet_.drop();
        }
        return has_title;
    }

    bool starts_board(std::size_t at) {
        const std::string line = with_plain_queens(sheet_.peek(at)->text);
        const std::size_t words = line.size() > 1'000'000 ? 2 : split_words(line, between_squares).size();
        if (is_drawn_row(line) && words > 0) return true;
        const bool may_label = trim(line, ",;\t \"").find_first_of("01") == 0 && words > 2;
        if ((!is_binary_row(line) && !may_label && words > 0) || sheet_.would_wait(at + 1)) return false;
        const Sheet::Line* next = sheet_.peek(words == 0 ? at + 1 : sheet_.skip_blanks(at + 1));
        if (next == nullptr || next->is_blank()) return false;
        const std::string below = with_plain_queens(next->text);
        if (words == 0) return next->is_empty_row() || starts_board(at + 1);
        if (!is_binary_row(line))
            return is_drawn_row(below) || is_binary_row(below) ||
                   below.find_first_of("Qq") != std::string::npos;
        if (!is_binary_row(below) && !is_drawn_row(below)) return false;
        // `1000` above `1001` is two sizes.
        return words > 1 || line.size() > trim(line, between_squares).size() || line.starts_with('0') ||
               below.starts_with('0');
    }

    [[nodiscard]] Entry entry_of(QueensBoard board, const Location& where) const {
        if (board.size < 1 || board.size > Queens::largest_size)
            throw InputError(where,
                             fmt::format("expected a board, or its size from 1 to {}", Queens::largest_size));
        board.queens.insert(board.queens.end(), placed_.begin(), placed_.end());
        for (const Place queen : board.queens) {
            if (std::min(queen.row, queen.column) >= 0 && std::max(queen.row, queen.column) < board.size)
                continue;
            throw InputError(where,
                             fmt::format("{0} is not on a board of {1}x{1}", queen.name(), board.size));
        }
        return {where, std::make_unique<Queens>(board.size, std::move(board.queens), distinct_), {}, {}};
    }

    Sheet sheet_;
    std::vector<Place> placed_;
    bool distinct_;
    bool is_first_ = true;
};

Claim claim_of_board(std::string_view first, LineReader& input) {
    NumberRows rows{row_of_squares({std::string(first), input.here()})};
    while (rows.size() < rows.front().numbers.size()) {
        const std::optional<std::string_view> line = next_in_paragraph(input);
        if (!line) break;
        rows.push_back(row_of_squares({std::string(*line), input.here()}));
    }
    const QueensBoard board = board_of(rows);
    Assignment columns(board.size);
    for (const auto [row, column] : board.queens) {
        if (std::exchange(columns[row], column + 1) != 0)
            return {{}, fmt::format("row {} has two queens", row + 1), {}};
    }
    return {columns, {}, {}};
}

}  // namespace

std::unique_ptr<PuzzleReader> read_queens_puzzles(std::unique_ptr<LineReader> input,
                                                  const Settings& settings) {
    std::vector<Place> placed;
    const std::string squares = settings.contains("place") ? settings.at("place") : "";
    for (const std::string_view word : split_words(squares, between_squares)) {
        const std::optional<Place> square = Place::named(word);
        if (!square) throw UserError("--place: expected squares such as r1c3; got " + in_quotes(word));
        placed.push_back(*square);
    }
    const auto reader =
        std::make_shared<QueensReader>(*input, std::move(placed), settings.contains("distinct"));
    return make_queued_reader(unfold_lines(with_plain_characters(std::move(input)), Comments::trailing),
                              [reader](LineReader& /*lines*/) { return reader->next(); });
}

Claim read_queens_claim(const Puzzle& puzzle, LineReader& input) {
    const std::string line = with_plain_queens(std::string(next_content(input).value_or("")));
    if (!line.empty() && (is_drawn_row(line) || (is_binary_row(line) && line.find('0') != std::string::npos)))
        return claim_of_board(line, input);
    std::vector<std::string_view> words = split_words(line, between_squares);
    if (words.size() == 1 && std::ssize(line) == puzzle.variable_count()) {
        words.clear();
        for (std::size_t i = 0; i < line.size(); ++i) words.push_back(std::string_view(line).substr(i, 1));
    }
    return {as_assignment(read_columns(words, input.here())), {}, {}};
}

}  // namespace puzzlesat::formats
