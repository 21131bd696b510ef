#include "formats/graph/dot_scanner.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace puzzlesat::formats {

namespace {

bool starts_dot_word(char c) {
    return is_upper(c) || is_lower(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

/// What a word processor makes of `--` and `->`. The grammar would take it for a name.
bool has_typographic_edge(std::string_view word) {
    constexpr std::array arrows{"\u2190", "\u2192", "\u2194", "\u21d2", "\u27f6", "\u2794"};
    return !is_ascii(word) && (plain_characters(word).find('-') != std::string::npos ||
                               std::ranges::any_of(arrows, [&](const char* arrow) {
                                   return word.find(arrow) != std::string_view::npos;
                               }));
}

}  // namespace

bool DotToken::is_keyword(std::string_view word) const {
    return type == Type::word && text.size() == word.size() && lower_case(text) == word;
}

bool DotToken::is_id() const {
    constexpr std::array keywords{"strict", "graph", "digraph", "subgraph", "node", "edge"};
    return type != Type::sign && type != Type::end &&
           std::ranges::none_of(keywords, [&](const char* word) { return is_keyword(word); });
}

bool DotScanner::take_sign(std::string_view sign) {
    const bool is_next = next_.is_sign(sign);
    if (is_next) take();
    return is_next;
}

bool DotScanner::take_keyword(std::string_view word) {
    const bool is_next = next_.is_keyword(word);
    if (is_next) take();
    return is_next;
}

DotToken DotScanner::take_id() {
    if (!next_.is_id()) expected("a name");
    DotToken id = take();
    while (id.type != DotToken::Type::word && take_sign("+")) {
        if (next_.type != DotToken::Type::quoted && next_.type != DotToken::Type::html)
            expected("a string in quotes");
        id.text += take().text;
    }
    return id;
}

void DotScanner::expected(std::string_view what) const {
    throw InputError(input_.here(),
                     fmt::format("expected {}; got {}", what,
                                 next_.type == DotToken::Type::end ? "the end" : in_quotes(next_.text)));
}

DotToken DotScanner::scan() {
    if (!skip_space()) return {};
    const std::size_t line = input_.line_number();
    if (rest_.starts_with('"')) return {DotToken::Type::quoted, scan_quoted(), line};
    if (rest_.starts_with('<')) return {DotToken::Type::html, scan_html(), line};
    if (rest_.starts_with("--") || rest_.starts_with("->")) {
        rest_.remove_prefix(2);
        return {DotToken::Type::sign, "--", line};
    }
    const std::size_t length = length_of_word();
    DotToken token{length > 0 ? DotToken::Type::word : DotToken::Type::sign,
                   std::string(rest_.substr(0, std::max<std::size_t>(length, 1))), line};
    rest_.remove_prefix(token.text.size());
    return token;
}

/// Graphviz would cut `2nd` and `a-1` in two, which nobody means.
std::size_t DotScanner::length_of_word() const {
    const auto goes_on = [](char c) { return starts_dot_word(c) || is_digit(c) || c == '.'; };
    const std::size_t start = rest_.starts_with('-') ? 1 : 0;
    std::size_t end = std::find_if_not(rest_.begin() + start, rest_.end(), goes_on) - rest_.begin();
    if (end == start) return 0;
    const bool has_dash = end + 1 < rest_.size() && rest_[end] == '-' && goes_on(rest_[end + 1]);
    const std::string_view word = rest_.substr(start, end - start);
    if (has_typographic_edge(word))
        throw InputError(
            input_.here(),
            in_quotes(word) +
                " has a typographic dash or arrow; write an edge as -- or ->, and such a name in quotes");
    const bool is_number = word.find_first_not_of("0123456789.") == std::string_view::npos &&
                           std::ranges::count(word, '.') <= 1 && word != ".";
    const bool is_name =
        start == 0 && starts_dot_word(word.front()) && word.find('.') == std::string_view::npos;
    if ((is_number || is_name) && !has_dash) return end;
    if (has_dash) end = std::find_if_not(rest_.begin() + end + 1, rest_.end(), goes_on) - rest_.begin();
    throw InputError(input_.here(),
                     fmt::format("in DOT, {} needs quotes to be one name", in_quotes(rest_.substr(0, end))));
}

bool DotScanner::next_line() {
    const std::optional<std::string_view> line = input_.next();
    line_ = with_plain_spaces(line.value_or(""));
    rest_ = line_;
    return line.has_value();
}

/// Passes over comments too; false at the end.
bool DotScanner::skip_space() {
    while (true) {
        rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
        if (rest_.starts_with("/*")) {
            const Location start = input_.here();
            for (rest_.remove_prefix(2); rest_.find("*/") == std::string_view::npos;) {
                if (!next_line()) throw InputError(start, "the comment is not closed");
            }
            rest_.remove_prefix(rest_.find("*/") + 2);
        } else if (!rest_.empty() && !rest_.starts_with("//") && !rest_.starts_with('#')) {
            return true;
        } else if (!next_line()) {
            return false;
        }
    }
}

std::string DotScanner::scan_quoted() {
    const std::size_t start = input_.line_number();
    std::string text;
    for (rest_.remove_prefix(1); !rest_.starts_with('"');) {
        if (rest_.empty() || rest_ == "\\") {
            if (rest_.empty()) text += '\n';
            if (!next_line()) throw InputError(input_.at(start), "the quotes are not closed");
            continue;
        }
        if (rest_.starts_with("\\\"")) rest_.remove_prefix(1);
        const std::size_t length = rest_.starts_with("\\\\") ? 2 : 1;
        text += rest_.substr(0, length);
        rest_.remove_prefix(length);
    }
    rest_.remove_prefix(1);
    return text;
}

std::string DotScanner::scan_html() {
    const std::size_t start = input_.line_number();
    std::string text;
    rest_.remove_prefix(1);
    for (std::size_t depth = 1;; rest_.remove_prefix(1)) {
        for (; rest_.empty(); text += '\n') {
            if (!next_line()) throw InputError(input_.at(start), "the '<' is not closed");
        }
        if (rest_.front() == '<') ++depth;
        if (rest_.front() == '>' && --depth == 0) break;
        text += rest_.front();
    }
    rest_.remove_prefix(1);
    return text;
}

}  // namespace puzzlesat::formats
