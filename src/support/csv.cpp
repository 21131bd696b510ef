#include "support/csv.hpp"

#include "support/text.hpp"

namespace puzzlesat {

std::vector<std::string> split_csv(std::string_view line, char delimiter) {
    std::vector<std::string> fields(1);
    bool in_quotes = false;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (in_quotes && line.substr(i, 2) == "\"\"") {
            fields.back() += line[i++];
        } else if (line[i] == '"') {
            in_quotes = !in_quotes;
        } else if (line[i] == delimiter && !in_quotes) {
            fields.emplace_back();
        } else {
            fields.back() += line[i];
        }
    }
    for (std::string& field : fields) field = std::string(trim(field));
    return fields;
}

std::string csv_row(std::span<const std::string> fields) {
    std::string row;
    for (const std::string& field : fields) {
        if (&field != fields.data()) row += ',';
        const bool needs_quotes = field.find_first_of(",;\"") != std::string::npos;
        if (needs_quotes) row += '"';
        if (trim(field).find_first_of("=+-@") == 0) row += '\'';
        for (const char c : printable(field)) row.append(c == '"' ? 2 : 1, c);
        if (needs_quotes) row += '"';
    }
    return row + '\n';
}

}  // namespace puzzlesat
