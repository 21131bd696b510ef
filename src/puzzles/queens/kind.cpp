#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/generating.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/queens/queens.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::array queens_generator_options{size_option, mode_option, givens_option};

constexpr std::array queens_options{
    KindOption{"place", "SQUARES", "Queens that are already placed, such as r1c3,r4c1", "none", true},
    KindOption{"distinct", "", "Count solutions that are turned or mirrored images as one", "off"},
};

constexpr std::string_view between_squares = " \t,;|[]";

struct Board {
    int size = 0;
    std::vector<Square> queens;
};

/// One character for each square, if the line is a row of a board.
std::optional<std::string> row_of_squares(std::string_view line) {
    std::string row(line);
    std::erase_if(row, [](char c) { return between_squares.find(c) != std::string_view::npos; });
    return !row.empty() && row.find_first_not_of("Qq._-") == std::string::npos ? std::optional(row)
                                                                               : std::nullopt;
}

Board read_drawn_board(std::string row, LineReader& input) {
    Board board{static_cast<int>(row.size()), {}};
    for (int r = 0; r < board.size; ++r) {
        if (r > 0) {
            const auto line = next_in_paragraph(input);
            if (!line)
                throw InputError(input.here(),
                                 fmt::format("the board has {}, expected {}", counted(r, "row"), board.size));
            row = row_of_squares(*line).value_or("");
            if (std::ssize(row) != board.size) {
                throw InputError(input.here(), fmt::format("expected {}, each Q or a dot; got {}",
                                                           counted(board.size, "square"), in_quotes(*line)));
            }
        }
        for (int column = 0; column < board.size; ++column) {
            if (to_upper(row[column]) == 'Q') board.queens.push_back({r, column});
        }
    }
    return board;
}

/// 0 for a row without a queen.
std::vector<int> read_columns(std::span<const std::string_view> words, const LineReader& input) {
    std::vector<int> columns;
    columns.reserve(words.size());
    for (const std::string_view word : words) columns.push_back(word == "." ? 0 : read_number(word, input));
    return columns;
}

/// A drawing, or a size with named squares, or a column for each row.
Board read_board(std::string_view line, LineReader& input) {
    if (const auto row = row_of_squares(line)) return read_drawn_board(*row, input);
    const std::vector<std::string_view> words = split_words(line, between_squares);
    Board board{static_cast<int>(words.size()), {}};
    // No board of so few rows has a column of three digits, so these are commas between thousands.
    if (words.size() > 1 && words.size() <= 3 && line.size() == words[0].size() + 4 * (words.size() - 1) &&
        line[words[0].size()] == ',') {
        if (const auto size = parse_integer(fmt::format("{}", fmt::join(words, "")))) return {*size, {}};
    }
    if (words.size() != 1 && (words.empty() || !Square::named(words[1]))) {
        const std::vector<int> columns = read_columns(words, input);
        for (int row = 0; row < board.size; ++row) {
            if (columns[row] != 0) board.queens.push_back({row, std::max(columns[row], 0) - 1});
        }
        return board;
    }
    board.size = parse_integer(words[0]).value_or(0);
    for (const std::string_view word : std::span(words).subspan(1)) {
        const std::optional<Square> square = Square::named(word);
        if (!square) throw InputError(input.here(), "expected a square such as r1c3; got " + in_quotes(word));
        board.queens.push_back(*square);
    }
    return board;
}

std::optional<Entry> read_queens(LineReader& input, const std::vector<Square>& placed, bool distinct) {
    const auto line = next_content(input);
    if (!line) return std::nullopt;
    const Location where = input.here();
    const bool is_drawn = row_of_squares(*line).has_value();
    try {
        Board board = read_board(*line, input);
        if (board.size < 1 || board.size > Queens::largest_size) {
            throw InputError(where,
                             fmt::format("expected a board, or its size from 1 to {}", Queens::largest_size));
        }
        if (is_drawn && next_in_paragraph(input))
            throw InputError(input.here(), "the board has more rows than columns");
        board.queens.insert(board.queens.end(), placed.begin(), placed.end());
        for (const Square queen : board.queens) {
            if (std::min(queen.row, queen.column) >= 0 && std::max(queen.row, queen.column) < board.size)
                continue;
            throw InputError(where,
                             fmt::format("{0} is not on a board of {1}x{1}", queen.name(), board.size));
        }
        return Entry{where, std::make_unique<Queens>(board.size, std::move(board.queens), distinct), {}, {}};
    } catch (const InputError& error) {
        if (is_drawn) throw;  // Where the next board starts is anyone's guess.
        return Entry::faulty(where, error.what());
    }
}

std::unique_ptr<PuzzleReader> read_queens_puzzles(std::unique_ptr<LineReader> input,
                                                  const KindSettings& settings) {
    std::vector<Square> placed;
    const std::string squares = settings.contains("place") ? settings.at("place") : "";
    for (const std::string_view word : split_words(squares, between_squares)) {
        const std::optional<Square> square = Square::named(word);
        if (!square) throw UserError("--place: expected squares such as r1c3; got " + in_quotes(word));
        placed.push_back(*square);
    }
    return make_reader(unfold_lines(with_plain_characters(std::move(input))),
                       [placed, distinct = settings.contains("distinct")](LineReader& lines) {
                           return read_queens(lines, placed, distinct);
                       });
}

Claim read_queens_claim(const Puzzle& puzzle, LineReader& input) {
    const std::string_view line = next_content(input).value_or("");
    if (const auto row = row_of_squares(line)) {
        const Board board = read_drawn_board(*row, input);
        Assignment columns(board.size);
        for (const auto [r, column] : board.queens) {
            if (std::exchange(columns[r], column + 1) != 0)
                return {{}, fmt::format("row {} has two queens", r + 1), {}};
        }
        return {columns, {}, {}};
    }
    std::vector<std::string_view> words = split_words(line, between_squares);
    if (words.size() == 1 && std::ssize(line) == puzzle.variable_count()) {
        words.clear();
        for (std::size_t i = 0; i < line.size(); ++i) words.push_back(line.substr(i, 1));
    }
    return {read_columns(words, input), {}, {}};
}

std::string queens_of_json(const Json& object) {
    std::string text = object.at("n").dump();
    for (const Json& square : object.at("placed"))
        text += fmt::format(" r{}c{}", square.at(0).dump(), square.at(1).dump());
    return text;
}

}  // namespace

Kind queens_kind() {
    return {
        .name = "queens",
        .options = queens_options,
        .forms = board_forms,
        .is_inline =
            [](std::string_view argument) {
                return argument.find_first_not_of("0123456789rcQq._-,;[] /\n") == std::string_view::npos;
            },
        .trailing_option = "place",
        .is_trailing =
            [](std::string_view argument) {
                return Square::named(argument.substr(0, argument.find(','))).has_value();
            },
        .count_defaults = "--engine backtrack",
        .has_all_different = true,
        .read_puzzles = read_queens_puzzles,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input))),
                                            {read_queens_claim});
            },
        .text_of_json = queens_of_json,
        .json_fields = "n placed",
        .generator_options = queens_generator_options,
        .make_generator = make_queens_generator,
        .study_defaults = "size=30 mode=random givens=0%:90%:10%",
    };
}

}  // namespace puzzlesat
