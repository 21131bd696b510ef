#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "formats/grid/line.hpp"

namespace puzzlesat::formats {

namespace {

/// Brackets set givens apart in our own output; spreadsheets and programs put them and quotes round cells.
constexpr std::string_view spacing = " \t|![]{}()\"'";
constexpr std::size_t most_tokens = std::size_t{1} << 20U;

bool holds_single_cells(std::string_view text, std::string_view delimiter) {
    return std::ranges::none_of(split_words(text, delimiter), [](std::string_view field) {
        return trim(field).find(' ') != std::string_view::npos;
    });
}

/// Comma, semicolon or tab, if one of them separates single cells; else 0.
char find_delimiter(std::string_view text) {
    if (const std::size_t at = text.find_first_of(",;"); at != std::string_view::npos) return text[at];
    const bool has_tabs =
        text.find('\t') != std::string_view::npos && text.find('|') == std::string_view::npos;
    return has_tabs && holds_single_cells(text, "\t") ? '\t' : 0;
}

/// A row with a bar on each side of every cell, as in Markdown, where a blank is a gap.
bool tokenize_ruled_cells(std::string_view text, Line& line) {
    text = trim(text);
    if (!text.starts_with('|') || !text.ends_with('|') || !holds_single_cells(text, "|")) return false;
    const std::vector<std::string_view> fields = split_words(text, "|");
    const auto is_gap = [](std::string_view field) { return trim(field).empty(); };
    if (std::ssize(fields) < smallest_boxed_side || std::ranges::none_of(fields, is_gap)) return false;
    for (const std::string_view field : fields)
        line.tokens.emplace_back(is_gap(field) ? "." : trim(field, " \t*"));
    return true;
}

/// Whether the text is a whole number as data frames write it: `5.0` or `5E+00`.
bool is_whole_real(std::string_view text) {
    const std::size_t point = text.find('.');
    const bool has_fraction = point > 0 && point < text.size() - 1 && is_digit(text[point + 1]);
    if (text.empty() || (!has_fraction && text.find('+') == std::string_view::npos)) return false;
    const double value = parse_real(text).value_or(0.5);
    return value >= -1 && value <= largest_side && value == static_cast<int>(value);
}

bool is_word_for_blank(std::string_view text) {
    constexpr auto words = std::to_array<std::string_view>({"none", "null", "nil", "nan", "na", "n/a"});
    return text.size() >= 2 && text.size() <= 4 && to_upper(text.front()) == 'N' &&
           std::ranges::count(words, lower_case(text)) > 0;
}

void simplify_cells(std::vector<std::string>& tokens) {
    // Alone, `5.0` could be three cells.
    const auto is_plain_or_real = [](const std::string& token) {
        return token.size() < 3 || is_whole_real(token) || is_word_for_blank(token);
    };
    if (std::ssize(tokens) >= smallest_boxed_side && std::ranges::all_of(tokens, is_plain_or_real)) {
        for (std::string& token : tokens) {
            if (token.size() > 1) token = plain_cell(token);
        }
    }
}

}  // namespace

std::string plain_cell(std::string_view text) {
    if (is_word_for_blank(text)) return ".";
    return is_whole_real(text) ? std::to_string(static_cast<int>(parse_real(text).value_or(0)))
                               : std::string(text);
}

void tokenize(std::string_view text, Line& line) {
    if (tokenize_ruled_cells(text, line)) return;
    // What follows a row's closing bracket is no empty cell.
    if (const std::size_t last = text.find_last_not_of(" \t,;");
        last != std::string_view::npos &&
        std::string_view("]})").find(text[last]) != std::string_view::npos) {
        text = text.substr(0, last + 1);
    }
    const char delimiter = find_delimiter(text);
    bool field_is_empty = true;
    std::size_t start = 0;
    for (std::size_t end = 0; end <= text.size() && line.tokens.size() < most_tokens; ++end) {
        const bool ends_field = end == text.size() || text[end] == delimiter;
        if (!ends_field && spacing.find(text[end]) == std::string_view::npos) continue;
        const std::string_view token = text.substr(start, end - start);
        if (token != ":" && (!token.empty() || (ends_field && field_is_empty && delimiter != 0))) {
            line.tokens.emplace_back(token);
            field_is_empty = false;
        }
        if (ends_field) field_is_empty = true;
        const bool is_bar = token == ":" || (!ends_field && (text[end] == '|' || text[end] == '!'));
        if (is_bar && line.tokens_before_bar == 0) line.tokens_before_bar = line.tokens.size();
        start = end + 1;
    }
    simplify_cells(line.tokens);
}

bool is_qqwing_remark(std::string_view line) {
    constexpr auto openings = std::to_array<std::string_view>(
        {"Number of ", "Difficulty: ", "Time: ", "The solution to the puzzle", "Puzzle has no solution",
         "Puzzle is not possible", "No solve instructions", "History was not recorded"});
    constexpr auto after_number =
        std::to_array<std::string_view>({". Round: ", " puzzle generated in ", " puzzles generated in ",
                                         " puzzle solved in ", " puzzles solved in "});
    const auto starts = [&](std::string_view opening) { return line.starts_with(opening); };
    if (line.find(' ') == std::string_view::npos) return false;
    if (std::ranges::any_of(openings, starts)) return true;
    if (starts("There are ")) return line.find("solutions to the puzzle") != std::string_view::npos;
    constexpr std::size_t longest_number = 9;
    line.remove_prefix(std::min({line.find_first_not_of("0123456789"), longest_number, line.size()}));
    return std::ranges::any_of(after_number, starts);
}

bool is_saved_move(std::string_view line) {
    return line.size() >= 4 && line.size() <= 6 && (line[0] == 'I' || line[0] == 'E') &&
           std::ranges::all_of(line.substr(1), is_digit);
}

bool announces_solution(std::string_view title) {
    const std::string text = lower_case(trim(title, " \t#%"));
    return text.starts_with("solution") || text.starts_with("solved") || text.starts_with("answer");
}

}  // namespace puzzlesat::formats
