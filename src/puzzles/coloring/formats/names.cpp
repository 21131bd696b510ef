#include "puzzles/coloring/formats/names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace puzzlesat {

std::string unquoted_name(std::string_view field, const Location& where) {
    if (field.find('"') == std::string_view::npos) return std::string(field);
    if (!field.starts_with('"') || !field.ends_with('"') || std::ranges::count(field, '"') % 2 != 0) {
        throw InputError(where, "the quotes do not match in " + in_quotes(field));
    }
    std::string name;
    for (std::size_t i = 1; i + 1 < field.size(); i += field[i] == '"' ? 2 : 1) name += field[i];
    return name;
}

std::size_t find_any_unquoted(std::string_view text, std::string_view characters, std::size_t from) {
    bool is_quoted = false;
    for (std::size_t i = from; i < text.size(); ++i) {
        if (text[i] == '"') is_quoted = !is_quoted;
        if (!is_quoted && std::ranges::count(characters, text[i]) > 0) return i;
    }
    return std::string_view::npos;
}

bool has_delimiter(std::string_view text) {
    return find_any_unquoted(trim(text), ",;\t") != std::string_view::npos;
}

std::vector<std::string> split_names(std::string_view text, bool is_delimited, const Location& where) {
    std::vector<std::string> names;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end =
            std::min(find_any_unquoted(text, is_delimited ? ",;\t" : " \t", start), text.size());
        const std::string_view field = trim(text.substr(start, end - start));
        if (!field.empty()) names.push_back(unquoted_name(field, where));
        start = end + 1;
    }
    return names;
}

std::string quoted_name(const std::string& name) {
    if (!name.empty() && name.find_first_of(" \t\",;:/#%+()[]{}`=") == std::string::npos) return name;
    std::string text = "\"";
    for (const char c : name) text.append(c == '"' ? 2 : 1, c);
    return text + '"';
}

}  // namespace puzzlesat
