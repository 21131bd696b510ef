#include "base/csv.hpp"

#include "base/text.hpp"

namespace puzzlesat {

namespace {

bool is_like_a_formula(std::string_view field) {
    return trim(field, " \t'").find_first_of("=+-@") == 0;
}

}  // namespace

std::vector<std::string> split_csv(std::string_view line, char delimiter) {
    std::vector<std::string> fields;
    for (std::size_t start = 0; start <= line.size();) {
        std::size_t end = start;
        for (bool is_quoted = false; end < line.size() && (is_quoted || line[end] != delimiter); ++end) {
            if (line[end] == '"') is_quoted = !is_quoted;
        }
        const std::string_view text = trim(line.substr(start, end - start));
        std::string& field = fields.emplace_back();
        bool is_quoted = false;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (is_quoted && text.substr(i).starts_with("\"\"")) {
                field += text[i++];
            } else if (text[i] == '"') {
                is_quoted = !is_quoted;
            } else {
                field += text[i];
            }
        }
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
        if (needs_quotes) row += '"';
        if (is_like_a_formula(field)) row += '\'';
        for (const char c : printable(field)) row.append(c == '"' ? 2 : 1, c);
        if (needs_quotes) row += '"';
    }
    return row + '\n';
}

}  // namespace puzzlesat
