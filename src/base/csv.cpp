#include "base/csv.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace puzzlesat::base {

namespace {

bool is_like_a_formula(std::string_view field) {
    return trim(field, " \t'").find_first_of("=+-@") == 0;
}

/// Has `find` look through each stretch between quoted parts, from `from` on.
template <class Find>
std::size_t find_outside_quotes(std::string_view text, std::size_t from, Find find) {
    constexpr std::size_t none = std::string_view::npos;
    for (std::size_t found = find(from); found != none;) {
        const std::size_t opening = text.substr(0, found).find('"', from);
        if (opening == none) return found;
        const std::size_t closing = text.find('"', opening + 1);
        if (closing == none) break;
        from = closing + 1;
        if (found < from) found = find(from);
    }
    return none;
}

}  // namespace

std::size_t find_unquoted(std::string_view text, std::string_view part) {
    return find_outside_quotes(text, 0, [&](std::size_t start) { return text.find(part, start); });
}

std::size_t find_any_unquoted(std::string_view text, std::string_view characters, std::size_t from) {
    return find_outside_quotes(text, from, [&](std::size_t start) {
        const auto* found =
            std::find_first_of(text.begin() + start, text.end(), characters.begin(), characters.end());
        return found == text.end() ? std::string_view::npos : static_cast<std::size_t>(found - text.begin());
    });
}

std::string unquoted(std::string_view field) {
    if (field.find('"') == std::string_view::npos) return std::string(field);
    std::string text;
    bool is_quoted = false;
    for (std::size_t i = 0; i < field.size(); ++i) {
        if (field[i] != '"') {
            text += field[i];
        } else if (is_quoted && field.substr(i).starts_with("\"\"")) {
            text += field[i++];
        } else {
            is_quoted = !is_quoted;
        }
    }
    return text;
}

std::string quoted_field(std::string_view text) {
    std::string field = "\"";
    for (const char c : text) field.append(c == '"' ? 2 : 1, c);
    return field + '"';
}

std::vector<std::string> split_csv(std::string_view line, char delimiter) {
    std::vector<std::string> fields;
    for (std::size_t start = 0; start <= line.size();) {
        const std::size_t end = std::min(find_any_unquoted(line, {&delimiter, 1}, start), line.size());
        std::string& field = fields.emplace_back(unquoted(trim(line.substr(start, end - start))));
        if (field.starts_with('\'') && is_like_a_formula(field)) field.erase(0, 1);
        start = end + 1;
    }
    return fields;
}

std::string csv_row(std::span<const std::string> fields) {
    std::string row;
    for (const std::string& field : fields) {
        if (&field != fields.data()) row += ',';
        const bool needs_quotes = field.find_first_of(",;\"") != std::string::npos || trim(field) != field;
        std::string text = is_like_a_formula(field) ? "'" : "";
        text += printable(field);
        row += needs_quotes ? quoted_field(text) : text;
    }
    return row + '\n';
}

}  // namespace puzzlesat::base
