#include "formats/grid/header.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/layouts.hpp"

namespace puzzlesat::formats {

namespace {

Header box_header(int rows, int columns, std::optional<int> side = std::nullopt) {
    Header header;
    header.stated.zero_is_blank = true;
    const auto box = make_box(rows, columns);
    if (!box) {
        header.fault = fmt::format("the header gives boxes of {}x{}, but the side must be from 1 to {}", rows,
                                   columns, largest_side);
    } else if (side && side != box->side()) {
        header.fault = fmt::format("the header gives a side of {}, but boxes of {} need {}", *side,
                                   box->to_string(), box->side());
    } else {
        header.stated.set_box(*box);
    }
    return header;
}

/// The line's numbers, if it holds one to four and nothing else.
std::vector<int> header_numbers(const Line* line) {
    std::vector<int> numbers;
    if (line == nullptr || line->kind != Line::Kind::cells || line->tokens_before_bar != 0) return numbers;
    // A spreadsheet pads a header with empty fields; but among four fields they are the blanks of a row.
    std::span<const std::string> tokens = line->tokens;
    while (line->tokens.size() != smallest_boxed_side && !tokens.empty() && tokens.back().empty()) {
        tokens = tokens.first(tokens.size() - 1);
    }
    for (const std::string& token : tokens) {
        const auto number = parse_integer(token);
        if (!number || *number < 0 || numbers.size() == 4) return {};
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Header> keyed_header(const Line& line) {
    const std::string text = lower_case(line.text);
    const std::vector<std::string_view> words = split_words(text, " \t:=,");
    const std::size_t count = words.size();
    const bool with_side = count == 6 && words[0] == "n";
    if ((count != 4 && !with_side) || words[count - 4] != "p" || words[count - 2] != "q") return std::nullopt;
    const auto rows = parse_integer(words[count - 3]);
    const auto columns = parse_integer(words[count - 1]);
    if (!rows || !columns) return std::nullopt;
    return box_header(*rows, *columns, with_side ? parse_integer(words[1]) : std::nullopt);
}

bool is_lone_number(const Line* line) {
    return header_numbers(line).size() == 1 && line->tokens.front().size() < smallest_boxed_side;
}

std::size_t rows_of_four(LineWindow& window, std::size_t from) {
    std::size_t end = from;
    while (window.peek(end) != nullptr && window.peek(end)->may_be_row() && window.peek(end)->fits(4)) ++end;
    return end - from;
}

/// Four numbers are also a row of a 4x4 grid; above such rows they are a header only if they are one too
/// many.
std::optional<Header> header_with_givens(const std::vector<int>& numbers, LineWindow& window,
                                         std::size_t at) {
    if (const std::size_t rows = rows_of_four(window, at + 1); rows != 0 && rows != 4) return std::nullopt;
    for (const std::size_t side_at : {1U, 0U}) {
        Header header = box_header(numbers[side_at + 1], numbers[side_at + 2], numbers[side_at]);
        header.stated.givens = numbers[side_at == 1 ? 0 : 3];
        if (header.fault.empty()) return header;
    }
    return std::nullopt;
}

Header side_header(int side) {
    Header header;
    header.stated.zero_is_blank = true;
    if (side >= 1 && side <= largest_side) {
        header.stated.side = side;
    } else {
        header.fault = fmt::format("the side must be from 1 to {}", largest_side);
    }
    return header;
}

/// Here a row may be as short as a header, so `N p q` is one only above rows that are longer.
std::optional<Header> header_without_boxes(LineWindow& window, std::size_t at) {
    const Line& line = *window.peek(at);
    const std::string text = lower_case(line.text);
    if (const auto words = split_words(text);
        words.size() == 2 && words[0] == "order" && parse_integer(words[1])) {
        Header header = side_header(*parse_integer(words[1]));
        header.stated.alphabet = Alphabet::from_zero;
        return header;
    }
    const std::vector<int> numbers = header_numbers(&line);
    const Line* below = window.peek(window.next_content(at + 1));
    if (numbers.empty() || below == nullptr || !below->may_be_row()) return std::nullopt;
    const int side = numbers.front();
    // A row of two or three symbols may run together, and one with empty fields is no padded header unless a
    // whole grid follows.
    std::size_t rows = 0;
    while (rows <= largest_side && window.peek(at + 1 + rows) != nullptr &&
           window.peek(at + 1 + rows)->may_be_row())
        ++rows;
    const bool is_size = is_lone_number(&line) && (line.tokens.size() == 1 || rows >= line.tokens.size()) &&
                         (line.tokens.front().size() == 1 || below->width() != line.width());
    const bool is_box =
        numbers.size() == 3 && side > 3 && std::int64_t{numbers[1]} * numbers[2] == side && below->fits(side);
    return is_size || is_box ? std::optional(side_header(side)) : std::nullopt;
}

}  // namespace

std::optional<Header> read_note(const Line& line) {
    const std::vector<std::string_view> words = split_words(line.comment);
    const auto is_setting = [](std::string_view word) { return word.find('=') != std::string_view::npos; };
    const auto is_ours = [](std::string_view word) {
        return word.starts_with("box=") || word.starts_with("symbols=");
    };
    if (!std::ranges::all_of(words, is_setting) || std::ranges::none_of(words, is_ours)) return std::nullopt;
    Header note;
    for (const std::string_view word : words) {
        const std::string_view value = word.substr(word.find('=') + 1);
        if (const auto box = parse_box(value); box && word.starts_with("box=")) {
            note.stated.set_box(*box);
        } else if (const auto alphabet = value_named(alphabets, value);
                   alphabet && word.starts_with("symbols=")) {
            note.stated.alphabet = alphabet;
        } else {
            note.fault = "cannot make sense of the note " + in_quotes(word);
        }
    }
    return note;
}

std::string write_note(std::optional<Box> box, std::optional<Alphabet> alphabet) {
    std::string note;
    if (box) note += " box=" + box->to_string();
    if (alphabet) note += fmt::format(" symbols={}", name_of(alphabets, *alphabet));
    return note.empty() ? note : '#' + note;
}

std::string end_with_note(std::optional<Box> box, std::optional<Alphabet> alphabet) {
    return (box || alphabet ? ' ' + write_note(box, alphabet) : "") + '\n';
}

std::optional<Header> read_header(LineWindow& window, std::size_t at, Boxes boxes) {
    if (boxes == Boxes::none) return header_without_boxes(window, at);
    const Line& line = *window.peek(at);
    if (line.kind == Line::Kind::text) return keyed_header(line);
    const std::vector<int> numbers = header_numbers(&line);
    if (numbers.empty()) return std::nullopt;
    if (numbers.size() == 4) return header_with_givens(numbers, window, at);
    if (numbers.size() == 1) {
        if (!is_lone_number(&line) || !is_lone_number(window.peek(at + 1))) return std::nullopt;
        Header header = box_header(numbers[0], numbers[0]);
        header.lines = 2;
        const Line* below = window.peek(window.next_content(at + 2));
        const int side = header.stated.side.value_or(0);
        if (below != nullptr && below->run_together && is_too_long_for_a_row(*below) &&
            !below->fits(side * side)) {
            return std::nullopt;
        }
        return header;
    }

    // Two or three numbers may also be a row in groups, `123 456`, or a row of four that lacks a cell.
    Header header = numbers.size() == 2 ? box_header(numbers[0], numbers[1])
                                        : box_header(numbers[1], numbers[2], numbers[0]);
    const Line* below = window.peek(window.next_content(at + 1));
    const bool above_row = below != nullptr && below->may_be_row();
    if (line.run_together && !(header.stated.side && above_row && below->fits(*header.stated.side))) {
        return std::nullopt;
    }
    if (!header.fault.empty() && above_row && below->fits(4) && rows_of_four(window, at + 1) != 4) {
        return std::nullopt;
    }
    return header;
}

}  // namespace puzzlesat::formats
