#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "puzzles/coloring/graph_reader.hpp"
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

/// A vertex and those that the line joins it to.
struct Star {
    std::vector<std::string> names;
    std::size_t line;
    bool is_list = false;
};

/// In a file that has delimiters, a space alone separates nothing in a list, and is in doubt elsewhere.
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

bool is_matrix(std::span<const KeptLine> lines) {
    return lines.size() > 2 && std::ranges::all_of(lines, [&](const KeptLine& line) {
               return trim(line.text, "01 \t,;").empty() &&
                      split_words(line.text, " \t,;").size() == lines.size();
           });
}

std::vector<Star> read_stars(std::span<const KeptLine> lines, const LineReader& input,
                             GraphListing& listing) {
    if (is_matrix(lines))
        throw InputError(input.at(lines[0].number), "this is an adjacency matrix; list the edges instead");
    const bool is_delimited = std::ranges::any_of(lines, [](const KeptLine& line) {
        const std::string_view text = bare_line(line.text);
        return has_delimiter(text.substr(colon_of_list(text).value_or(-1) + 1));
    });
    std::vector<Star> stars;
    for (const KeptLine& line : lines) {
        if (line.text.starts_with("```") || line.text.starts_with("sep=")) continue;
        const Location where = input.at(line.number);
        for (const std::string& name :
             stars.emplace_back(read_star(line, is_delimited, where, listing)).names) {
            if (printable(name) != name) throw InputError(where, in_quotes(name) + " is not printable UTF-8");
        }
    }
    return stars;
}

/// Whether no name of the first line comes up again.
bool may_start_with_title(std::span<const Star> stars) {
    const auto shares_a_name = [&](const Star& star) {
        return std::ranges::find_first_of(star.names, stars[0].names) != star.names.end();
    };
    return stars.size() > 2 && !stars[0].is_list && std::ranges::none_of(stars.subspan(1), shares_a_name);
}

bool is_column_header(const KeptLine& line) {
    constexpr std::array<std::string_view, 5> pairs{"source target", "from to", "node1 node2",
                                                    "vertex1 vertex2", "src dst"};
    const std::vector<std::string_view> words = split_words(line.text, " \t,;\"");
    return words.size() >= 2 &&
           std::ranges::count(pairs, lower_case(fmt::format("{} {}", words[0], words[1]))) > 0;
}

/// `VERTICES EDGES` above just so many edges between numbers in that range, which it returns.
std::optional<std::pair<int, int>> range_of_size_line(std::span<const Star> stars) {
    if (stars.size() < 2 || stars[0].is_list || stars[0].names.size() != 2) return std::nullopt;
    const int count = parse_integer(stars[0].names[0]).value_or(0);
    if (count < 1 || count > most_vertices ||
        parse_integer<std::size_t>(stars[0].names[1]) != stars.size() - 1)
        return std::nullopt;
    int low = 1;
    int high = 0;
    for (const Star& star : stars.subspan(1)) {
        for (const std::string& name : star.names) {
            low = std::min(low, parse_integer(name).value_or(-1));
            high = std::max(high, parse_integer(name).value_or(0));
        }
    }
    return low >= 0 && high - low < count ? std::optional(std::pair(low, low + count - 1)) : std::nullopt;
}

/// Numbers go in rising order. Other names go as they come, those at the head of a list first.
std::vector<std::string> ordered_names(std::span<const Star> stars) {
    std::vector<std::string> names;
    std::unordered_set<std::string_view> seen;
    const auto add = [&](const std::string& name) {
        if (seen.insert(name).second) names.push_back(name);
    };
    for (const Star& star : stars) {
        if (star.is_list) add(star.names.front());
    }
    for (const Star& star : stars) std::ranges::for_each(star.names, add);
    const auto number = [](const std::string& name) { return parse_integer<long long>(name); };
    if (std::ranges::all_of(names, [&](const std::string& name) { return number(name).has_value(); })) {
        std::ranges::stable_sort(names, {}, number);
    }
    return names;
}

}  // namespace

GraphListing list_named_edges(std::span<const KeptLine> lines, const LineReader& input,
                              std::vector<std::string>& warnings) {
    GraphListing listing;
    if (!lines.empty() && is_column_header(lines.front())) lines = lines.subspan(1);
    std::vector<Star> stars = read_stars(lines, input, listing);
    if (const auto range = range_of_size_line(stars)) {
        warnings.emplace_back(
            "the first line is read as the numbers of vertices and edges, and not as an edge");
        stars.erase(stars.begin());
        for (int vertex = range->first; vertex <= range->second; ++vertex)
            stars.push_back({{std::to_string(vertex)}, 0});
    }

    if (may_start_with_title(stars))
        warnings.emplace_back("the first line is read as part of the graph; start a title with #");

    listing.names = ordered_names(stars);
    listing.vertex_count = static_cast<int>(listing.names.size());
    std::unordered_map<std::string_view, int> vertex_named;
    for (int vertex = 0; vertex < listing.vertex_count; ++vertex)
        vertex_named[listing.names[vertex]] = vertex;
    for (const Star& star : stars) {
        for (std::size_t i = 1; i < star.names.size(); ++i) {
            listing.add_edge(vertex_named[star.names[0]], vertex_named[star.names[i]], star.line);
        }
    }
    if (listing.edges.empty() && !stars.empty() && !stars[0].is_list) {
        warnings.emplace_back("there are no edges; write an edge as two names with a space between them");
    }
    return listing;
}

}  // namespace puzzlesat
