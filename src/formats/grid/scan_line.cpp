#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/grid/line.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

constexpr auto absent = std::string_view::npos;

constexpr std::string_view after_one_liner = " \t,;:\"'";

constexpr std::size_t shortest_one_liner = 16;
constexpr std::size_t shortest_labelled_one_liner = 36;
constexpr std::size_t longest_symbol = 3;
constexpr std::size_t first_side_with_long_symbols = 10;

bool is_letter(char c) {
    return is_upper(c) || is_lower(c);
}

/// A word such as `Grid`, or an assignment: no run of symbols looks like that.
bool is_prose(std::string_view word) {
    if (word.size() >= shortest_one_liner && 2 * std::ranges::count_if(word, is_lower) < std::ssize(word) &&
        word.find('=') == absent) {
        return false;
    }
    for (std::size_t i = 0; i + 2 < word.size(); ++i) {
        if (is_upper(word[i]) && is_lower(word[i + 1]) && is_lower(word[i + 2])) return true;
    }
    return word.size() > 1 && word.find('=') != absent;
}

/// The run of cells in a line that holds a whole grid, and perhaps a label before it or remarks after.
std::optional<std::string_view> find_long_run(std::string_view text) {
    if (text.size() < shortest_one_liner) return std::nullopt;
    const std::vector<std::string_view> words = split_words(text, after_one_liner);
    if (words.empty()) return std::nullopt;
    const std::string_view first = words.front();

    // A longer run further on shows that the first word is a label, or that a stray space cuts the puzzle.
    const auto longer = std::ranges::find_if(words, [&](std::string_view word) {
        return word.size() > first.size() && word.size() >= shortest_labelled_one_liner &&
               word.find_first_not_of("0123456789.") == absent;
    });
    if (longer != words.end()) return side_of(longer->size()) ? std::optional(*longer) : std::nullopt;

    if (first.size() < shortest_one_liner || first.find('|') != absent || is_prose(first)) {
        return std::nullopt;
    }
    const bool in_equal_groups = words.size() > 1 && words[1].size() == first.size();
    const bool whole =
        side_of(first.size()) || (!in_equal_groups && first.size() >= shortest_labelled_one_liner);
    return whole ? std::optional(first) : std::nullopt;
}

/// One token, or groups of one length that are not symbols themselves.
bool looks_run_together(const std::vector<std::string>& tokens) {
    const auto filled =
        std::ranges::count_if(tokens, [](const std::string& token) { return !token.empty(); });
    if (filled == 0 || tokens.front().size() < 2 || tokens.front() == "-1") return false;
    if (filled == 1) return tokens.size() <= 2;
    const std::size_t length = tokens.front().size();
    const auto alike = std::ranges::count(tokens, length, &std::string::size);
    if (length > longest_symbol) return 2 * alike > filled;
    return alike == filled && tokens.size() < first_side_with_long_symbols;
}

/// For a line without letters and digits.
Line::Kind classify_drawing(std::string_view text, const Line& line) {
    std::string marks;
    for (const std::string& token : line.tokens) marks += token;
    if (marks.empty()) return text.find_first_of(",;\t") == absent ? Line::Kind::rule : Line::Kind::filler;
    const bool uniform = marks.find_first_not_of(marks.front()) == absent;
    if (uniform && std::string_view("-_+*").find(marks.front()) != absent) return Line::Kind::filler;
    const bool ruled = marks.find_first_of("-=~") != absent && marks.find_first_not_of("-=~+*.:'_") == absent;
    return ruled && 2 * std::ranges::count(marks, '.') < std::ssize(marks) ? Line::Kind::rule
                                                                           : Line::Kind::cells;
}

/// Cells, even with a slip or two among them; or else text.
Line::Kind classify_words(const Line& line) {
    const auto is_word = [&](std::string_view token) {
        return is_prose(token) || token.find(':') != absent ||
               (!line.run_together && std::ranges::count_if(token, is_letter) >= 3);
    };
    if (4 * std::ranges::count_if(line.tokens, is_word) >= std::ssize(line.tokens)) return Line::Kind::text;

    const int width = line.width();
    if (width > largest_side) return Line::Kind::cells;
    const auto odd = std::ranges::count_if(line.cells(width), [&](std::string_view cell) {
        const auto symbol = Symbol::from_text(cell);
        return !parse_integer(cell) && !(symbol && is_plausible(*symbol, width));
    });
    return 3 * odd > width ? Line::Kind::text : Line::Kind::cells;
}

/// Moves a comment from the end of `text` into the line.
void strip_comment(std::string_view& text, Line& line) {
    std::size_t start = text.find('#');
    while (start != absent && start > 0 && text[start - 1] != ' ' && text[start - 1] != '\t') {
        start = text.find('#', start + 1);
    }
    start = std::min(start, text.find(" //"));
    if (trim(text).starts_with('%') || trim(text).starts_with("//")) start = 0;
    if (start == absent) return;
    const std::string_view comment = trim(text.substr(start));
    line.comment = trim(comment.substr(comment.starts_with("//") ? 2 : 1));
    line.kind = Line::Kind::comment;
    text = trim(text.substr(0, start));
}

}  // namespace

Line scan_line(std::string_view text, std::size_t number) {
    Line line;
    line.number = number;
    text = trim(text, " \x1a\f");  // Tabs stay: they may delimit empty cells.
    line.text = text;
    strip_comment(text, line);
    if (text.size() < 3 && trim(text).empty()) return line;

    if (line.is_json()) {
        line.kind = Line::Kind::text;
    } else if (is_qqwing_remark(text)) {
        line.kind = Line::Kind::comment;
    } else if (text.starts_with("```")) {
        line.kind = Line::Kind::rule;
    } else if (is_status_line(text)) {
        line.kind = Line::Kind::status;
    } else {
        const auto run = find_long_run(text);
        if (run) {
            line.tokens.emplace_back(*run);
            const auto start = static_cast<std::size_t>(run->data() - text.data());
            if (run->size() < text.size())
                line.remarks = fmt::format("{} {}", text.substr(0, start), text.substr(start + run->size()));
        } else {
            tokenize(text, line);
        }
        line.run_together = looks_run_together(line.tokens);
        if (std::ranges::none_of(run.value_or(text), is_alphanumeric)) {
            line.kind = classify_drawing(text, line);
        } else {
            line.kind =
                run && run->size() >= shortest_labelled_one_liner ? Line::Kind::cells : classify_words(line);
        }
    }
    return line;
}

}  // namespace puzzlesat::formats
