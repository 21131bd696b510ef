#include "base/csv.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace puzzlesat::base {

namespace {

bool is_like_a_formula(std::string_view field) {
    return trim(field, " \t'").find_first_of("=+-@") == 0;
}

}  // namespace

std::size_t find_unquoted(std::string_view text, std::string_view part) {
    if (text.find(part) == std::string_view::npos) return std::string_view::npos;
    std::size_t at = find_any_unquoted(text, part.substr(0, 1));
    while (at != std::string_view::npos && !text.substr(at).starts_with(part))
        at = find_any_unquoted(text, part.substr(0, 1), at + 1);
    return at;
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
