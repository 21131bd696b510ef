#include "formats/graph/names.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace puzzlesat::formats {

std::string unquoted_name(std::string_view field, const Location& where) {
    if (field.find('"') == std::string_view::npos) return std::string(field);
    if (!field.starts_with('"') || !field.ends_with('"') || std::ranges::count(field, '"') % 2 != 0) {
        throw InputError(where, "the quotes do not match in " + in_quotes(field));
    }
    return unquoted(field);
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

}  // namespace puzzlesat::formats
