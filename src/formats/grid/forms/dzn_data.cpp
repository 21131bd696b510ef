#include "formats/grid/forms/dzn_data.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

bool is_word_character(char c) {
    return is_alphanumeric(c) || c == '_';
}

/// The length of the comment at the start of `text`, or 0. A solver's line of dashes counts as one.
std::size_t comment_length(std::string_view text) {
    if (text.starts_with("/*")) return std::min(text.find("*/", 2), text.size() - 2) + 2;
    const bool is_line = text.starts_with('%') || text.starts_with("-----") || text.starts_with("=====");
    return is_line ? std::min(text.find('\n'), text.size()) : 0;
}

std::size_t token_length(std::string_view text) {
    if (text.starts_with("..") || text.starts_with("<>")) return 2;
    if (text.starts_with('"')) return std::min(text.find('"', 1), text.size() - 1) + 1;
    const bool is_negative = text.size() > 1 && text.front() == '-' && is_digit(text[1]);
    if (!is_word_character(text.front()) && !is_negative) return 1;
    return std::find_if_not(text.begin() + 1, text.end(), is_word_character) - text.begin();
}

std::vector<DznToken> dzn_tokens(const Passage& passage) {
    std::vector<DznToken> tokens;
    std::size_t line = passage.first_line;
    for (std::string_view rest = passage.text; !rest.empty();) {
        std::size_t length = static_cast<unsigned char>(rest.front()) <= ' ' ? 1 : comment_length(rest);
        if (length == 0) {
            length = token_length(rest);
            tokens.push_back({rest.substr(0, length), line});
        }
        line += std::ranges::count(rest.substr(0, length), '\n');
        rest.remove_prefix(length);
    }
    return tokens;
}

}  // namespace

std::variant<std::vector<DznAssignment>, DznFault> parse_dzn(const Passage& passage) {
    const std::vector<DznToken> tokens = dzn_tokens(passage);
    std::vector<DznAssignment> assignments;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::ranges::find(start, tokens.end(), ";", &DznToken::text);
        const auto sign = std::ranges::find(start, end, "=", &DznToken::text);
        // A declaration such as `int: n = 9` says the same.
        const bool is_named =
            sign != end && (sign - start == 1 || (sign - start > 2 && sign[-2].text == ":"));
        if (is_named && sign + 1 != end) {
            if (const auto again = std::ranges::find(sign + 1, end, "=", &DznToken::text); again != end) {
                return DznFault{again->line, "a semicolon is missing before this assignment"};
            }
            assignments.push_back({sign[-1], {sign + 1, end}});
        } else if (start != end) {
            return DznFault{start->line,
                            "expected MiniZinc data, 'name = value;'; got " + in_quotes(start->text)};
        }
        start = end == tokens.end() ? end : end + 1;
    }
    return assignments;
}

}  // namespace puzzlesat::formats
