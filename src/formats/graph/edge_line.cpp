#include "formats/graph/edge_line.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/reading.hpp"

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

namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view without_comment(std::string_view text) {
    return trim(text.substr(0, find_unquoted(text, " #")));
}

/// NetworkX appends a dictionary to an edge. Other braces may hold neighbours.
std::string_view without_edge_data(std::string_view text) {
    const std::size_t brace = text.ends_with('}') ? find_any_unquoted(text, "{") : nowhere;
    if (brace == nowhere) return text;
    const std::string_view edge = trim(text.substr(0, brace));
    const bool is_dictionary = text.substr(brace) == "{}" || text.find(':', brace) != nowhere;
    const bool is_edge =
        split_words(edge, " \t,;").size() > 1 && !edge.ends_with(':') && !edge.ends_with("->");
    return is_dictionary && is_edge ? edge : text;
}

/// Without a closing delimiter, brackets round the whole, and edge data.
std::string_view bare_line(std::string_view text) {
    text = without_edge_data(trim(text));
    text = text.substr(0, text.find_last_not_of(" \t,;") + 1);
    const auto is_within = [&](char opening, char closing) {
        return text.starts_with(opening) && text.find(closing) == text.size() - 1;
    };
    return is_within('(', ')') || is_within('[', ']') || is_within('{', '}') ? text.substr(1, text.size() - 2)
                                                                             : text;
}

/// Where the colon is, if the line lists a vertex's neighbours.
std::optional<std::size_t> colon_of_list(std::string_view text) {
    const std::size_t colon = find_any_unquoted(text, ":");
    if (colon == nowhere) return std::nullopt;
    return colon + 1 == text.size() || text[colon + 1] == ' ' || text[colon + 1] == '\t'
               ? std::optional(colon)
               : std::nullopt;
}

/// `a #1` and `a,Room #1` may as well be edges as `a b #note` has a comment.
void refuse_doubtful_comment(std::string_view line, const Location& where) {
    const std::string_view before = without_comment(line);
    const std::string_view comment = trim(trim(line).substr(before.size()));
    if (comment.size() < 2 || (comment[1] == ' ' && !parse_integer(trim(comment.substr(1))))) return;
    const bool lacks_a_name = split_words(before).size() == 1 && !has_delimiter(before) &&
                              !before.ends_with(':') && comment.find(' ') == nowhere;
    const bool may_end_a_name =
        has_delimiter(before) && !parse_real(trim(before.substr(before.find_last_of(",;\t") + 1)));
    if (!lacks_a_name && !may_end_a_name) return;
    throw InputError(
        where,
        fmt::format("{} could be a comment or part of the edge; put a name in quotes, or a space after the #",
                    in_quotes(comment)));
}

/// Signs of another notation, which would be taken for parts of names.
void refuse_stray_signs(std::string_view text, const Star& star, const Location& where) {
    if (text.find('"') != nowhere) return;
    for (const std::string& name : star.names) {
        if (name.find_first_of("()[]{} ") == nowhere) continue;
        const auto is_unmatched = [&](char opening, char closing) {
            return std::ranges::count(name, opening) != std::ranges::count(name, closing);
        };
        if (is_unmatched('(', ')') || is_unmatched('[', ']') || is_unmatched('{', '}') || name == "{}" ||
            (name.starts_with('{') && !text.starts_with('{')) || name.find(" -> ") != nowhere ||
            name.find(" -- ") != nowhere)
            throw InputError(where, fmt::format("{} does not look like one name; if it is, put it in quotes",
                                                in_quotes(name)));
    }
}

Star read_pair(std::string_view text, const EdgeDialect& dialect, const Location& where) {
    const bool has_fields = has_delimiter(text);
    Star star{split_names(text, has_fields, where), dialect.is_adjacency};
    std::vector<std::string>& names = star.names;
    if (dialect.is_adjacency) return star;
    const bool may_be_weighted_pair = has_fields && names.size() == 2 && parse_real(names[1]) &&
                                      !text.starts_with('"') && names[0].find(' ') != nowhere;
    if (may_be_weighted_pair || (dialect.is_delimited && !has_fields && names.size() > 1))
        throw InputError(
            where, "a space could be within a name or between two; use quotes, or one kind of separator");
    if (has_fields && std::min(find_unquoted(trim(text, ",; \t"), ",,"),
                               find_unquoted(trim(text, ",; \t"), ";;")) != nowhere)
        throw InputError(where, "a field between two others is empty");
    if (names.size() == 3 && (names[1] == "-" || names[1] == "--" || names[1] == "->"))
        names.erase(names.begin() + 1);
    if (names.size() <= 2) return star;
    if (!std::all_of(names.begin() + 2, names.end(), parse_real)) {
        throw InputError(
            where,
            "expected two vertices, or 'vertex: neighbours'; put a name with spaces in quotes, or for a "
            "vertex and its neighbours on each line pass --format adjlist");
    }
    star.data.assign(names.begin() + 2, names.end());
    names.resize(2);
    return star;
}

}  // namespace

Star read_star(std::string_view line, const EdgeDialect& dialect, const Location& where) {
    if (!dialect.marks_start_names && line.find('#') != nowhere) refuse_doubtful_comment(line, where);
    const std::string_view text = bare_line(
        dialect.marks_start_names ? line.substr(0, find_unquoted(line, " # ")) : without_comment(line));
    Star star;
    if (const std::optional<std::size_t> colon = colon_of_list(text)) {
        star = {split_names(bare_line(text.substr(*colon + 1)), dialect.is_delimited, where), true};
        star.names.insert(star.names.begin(), unquoted_name(trim(text.substr(0, *colon)), where));
    } else {
        star = read_pair(text, dialect, where);
    }
    refuse_stray_signs(text, star, where);
    return star;
}

bool is_neighbour_list(std::string_view line) {
    return colon_of_list(bare_line(without_comment(line))).has_value();
}

bool is_delimited(std::string_view line) {
    if (!has_delimiter(line)) return false;
    const std::string_view text = bare_line(has_marked_name(line) ? line : without_comment(line));
    return has_delimiter(text.substr(colon_of_list(text).value_or(-1) + 1));
}

bool has_marked_name(std::string_view line) {
    if (line.find_first_of("#%") == nowhere) return false;
    line = trim(line.substr(0, find_unquoted(line, " # ")));
    const std::size_t delimiter = find_any_unquoted(line, ",;\t");
    if (delimiter == nowhere) return false;
    const std::string_view second = trim(line.substr(delimiter + 1));
    const std::vector<std::string_view> words = split_words(line.substr(0, delimiter));
    return (second.size() > 1 && is_remark(second) && second[1] != ' ') ||
           (words.size() > 1 && words.back().starts_with('#') && parse_integer(words.back().substr(1)));
}

}  // namespace puzzlesat::formats
