#include "puzzles/coloring/edge_line.hpp"

#include "puzzles/common/reading.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// Without a comment, a closing delimiter, brackets round the whole, and the data that NetworkX appends.
std::string_view bare_line(std::string_view text) {
    text = trim(text.substr(0, find_unquoted(text, " #")));
    if (text.ends_with('}')) text = text.substr(0, find_unquoted(text, " {"));
    text = text.substr(0, text.find_last_not_of(" \t,;") + 1);
    const bool is_bracketed =
        (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
    return is_bracketed ? text.substr(1, text.size() - 2) : text;
}

/// Where the colon is, if the line lists a vertex's neighbours.
std::optional<std::size_t> colon_of_list(std::string_view text) {
    const std::size_t colon = find_any_unquoted(text, ":");
    if (colon == std::string_view::npos) return std::nullopt;
    return colon + 1 == text.size() || text[colon + 1] == ' ' || text[colon + 1] == '\t'
               ? std::optional(colon)
               : std::nullopt;
}

}  // namespace

Star read_star(const KeptLine& line, bool file_is_delimited, const Location& where, GraphListing& listing) {
    const std::string_view text = bare_line(line.text);
    if (const std::optional<std::size_t> colon = colon_of_list(text)) {
        Star star{split_names(bare_line(trim(text.substr(*colon + 1))), file_is_delimited, where),
                  line.number, true};
        star.names.insert(star.names.begin(), unquoted_name(trim(text.substr(0, *colon)), where));
        return star;
    }
    Star star{split_names(text, has_delimiter(text), where), line.number};
    std::vector<std::string>& names = star.names;
    const bool may_be_weighted_pair = has_delimiter(text) && names.size() == 2 && parse_real(names[1]) &&
                                      !text.starts_with('"') && names[0].find(' ') != std::string::npos;
    if (may_be_weighted_pair || (file_is_delimited && !has_delimiter(text) && names.size() > 1)) {
        throw InputError(
            where, "a space could be within a name or between two; use quotes, or one kind of separator");
    }
    if (names.size() == 3 && (names[1] == "-" || names[1] == "--" || names[1] == "->")) {
        names.erase(names.begin() + 1);
    } else if (names.size() == 3 && parse_real(names[2])) {
        listing.has_weights = true;
        names.pop_back();
    } else if (names.size() > 2) {
        throw InputError(where,
                         "expected two vertices, or 'vertex: neighbours'; put a name with spaces in quotes");
    }
    return star;
}

Star read_table_row(const KeptLine& line, const Location& where) {
    const std::string_view text = line.text;
    const std::size_t second_end =
        find_any_unquoted(text, ",;\t", std::min(find_any_unquoted(text, ",;\t"), text.size()) + 1);
    Star star{split_names(text.substr(0, second_end), true, where), line.number};
    if (star.names.empty()) return star;
    if (star.names.size() != 2 || line.had_tab_in_front)
        throw InputError(where, "the first two columns must each name a vertex");
    return star;
}

bool is_neighbour_list(const KeptLine& line) {
    return colon_of_list(bare_line(line.text)).has_value();
}

bool is_delimited(const KeptLine& line) {
    if (!has_delimiter(line.text)) return false;
    const std::string_view text = bare_line(line.text);
    return has_delimiter(text.substr(colon_of_list(text).value_or(-1) + 1));
}

}  // namespace puzzlesat
