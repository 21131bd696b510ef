#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"
#include "puzzles/magic/magic_square.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// 0 for a blank. The nine cells of order 3 may run together.
std::vector<int> numbers_of(std::string_view line, const LineReader& input) {
    constexpr std::size_t cells_of_order_3 = 9;
    std::vector<std::string> words;
    if (const std::size_t delimiter = line.find_first_of(",;"); delimiter != std::string_view::npos) {
        words = split_csv(line, line[delimiter]);
    } else if (line.size() == cells_of_order_3 &&
               line.find_first_not_of("0123456789._") == std::string_view::npos) {
        for (const char cell : line) words.emplace_back(1, cell);
    } else {
        for (const std::string_view word : split_words(line, " \t|[]")) words.emplace_back(word);
    }
    std::vector<int> numbers;
    numbers.reserve(words.size());
    for (const std::string& word : words)
        numbers.push_back(trim(word, "._-?").empty() ? 0 : read_number(word, input));
    return numbers;
}

struct NumberRow {
    std::vector<int> numbers;
    Location where;
};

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

std::optional<Entry> read_magic_square(LineReader& input) {
    std::optional<std::string_view> line = next_content(input);
    if (!line) return std::nullopt;
    const Location where = input.here();
    const int stated =
        line->size() < 9 ? parse_integer(*line).value_or(-1) : -1;  // The order, on a line of its own.
    try {
        std::vector<NumberRow> rows;
        for (; line; line = next_in_paragraph(input))
            rows.push_back({numbers_of(*line, input), input.here()});
        if (stated >= 0) check_order(stated, where);
        std::vector<int> cells =
            stated >= 0 && rows.size() == 1 ? std::vector<int>(stated * stated) : square_of(rows, true);
        const int order = *side_of(cells.size());
        if (order == 1) cells = {0};  // Its only given would be forced, and would read back as the order.
        return Entry{where, std::make_unique<MagicSquare>(order, std::move(cells)), {}, {}};
    } catch (const InputError& error) {
        while (line) line = next_in_paragraph(input);
        return Entry::faulty(where, error.what());
    }
}

Claim read_magic_claim(const Puzzle& puzzle, LineReader& input) {
    std::vector<int> first = numbers_of(next_content(input).value_or(""), input);
    std::vector<NumberRow> rows{{first, input.here()}};
    // Solutions may follow each other with no blank line between them.
    const int order = dynamic_cast<const MagicSquare&>(puzzle).order();
    if (std::ssize(first) == order * order) return {std::move(first), {}, {}};
    const int height = first.size() == 1 ? order + 1 : static_cast<int>(first.size());
    while (std::ssize(rows) < height) {
        const auto line = next_in_paragraph(input);
        if (!line) break;
        rows.push_back({numbers_of(*line, input), input.here()});
    }
    return {square_of(rows, false), {}, {}};
}

std::string magic_square_of_json(const Json& object) {
    return fmt::format("{}\n{}", object.at("n").dump(), numbers_in(object.at("cells")));
}

}  // namespace

Kind magic_kind() {
    return {
        .name = "magic",
        .forms = board_forms,
        .is_inline =
            [](std::string_view argument) {
                return argument.find_first_not_of("0123456789._-?,; /\n") == std::string_view::npos;
            },
        .solve_defaults = "--engine backtrack",
        .count_defaults = "--engine backtrack",
        .folds_lines = true,
        .read_puzzles =
            [](std::unique_ptr<LineReader> input, const KindSettings& /*settings*/) {
                return make_reader(unfold_lines(with_plain_characters(std::move(input))), read_magic_square);
            },
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(with_plain_characters(std::move(input))),
                                            {read_magic_claim});
            },
        .text_of_json = magic_square_of_json,
        .json_fields = "n cells",
    };
}

}  // namespace puzzlesat
