#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include <fmt/format.h>

#include "puzzles/coloring/graph_reader.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// The first of these characters outside quotes.
std::size_t find_unquoted(std::string_view text, std::string_view characters, std::size_t from = 0) {
    bool is_quoted = false;
    for (std::size_t i = from; i < text.size(); ++i) {
        if (text[i] == '"') is_quoted = !is_quoted;
        if (!is_quoted && characters.find(text[i]) != std::string_view::npos) return i;
    }
    return std::string_view::npos;
}

std::string unquoted(std::string_view field, const Location& where) {
    if (field.find('"') == std::string_view::npos) return std::string(field);
    if (!field.starts_with('"') || !field.ends_with('"') || std::ranges::count(field, '"') % 2 != 0) {
        throw InputError(where, "the quotes do not match in " + in_quotes(field));
    }
    std::string name;
    for (std::size_t i = 1; i + 1 < field.size(); i += field[i] == '"' ? 2 : 1) name += field[i];
    return name;
}

/// A vertex and those that the line joins it to.
struct Star {
    std::vector<std::string> names;
    std::size_t line;
    bool is_list = false;
};

Star read_star(const KeptLine& line, const Location& where, GraphListing& listing) {
    const std::string_view text = line.text;
    std::size_t colon = find_unquoted(text, ":");
    if (colon < text.size() - 1 && text[colon + 1] != ' ' && text[colon + 1] != '\t')
        colon = std::string_view::npos;
    if (colon != std::string_view::npos) {
        Star star{split_names(text.substr(colon + 1), where), line.number, true};
        star.names.insert(star.names.begin(), unquoted(trim(text.substr(0, colon)), where));
        return star;
    }
    Star star{split_names(text, where), line.number};
    std::vector<std::string>& names = star.names;
    if (names.size() == 3 && (names[1] == "-" || names[1] == "--" || names[1] == "->")) {
        names.erase(names.begin() + 1);
    } else if (names.size() == 3 && (parse_real(names[2]) || names[2] == "{}")) {
        listing.has_weights = listing.has_weights || names[2] != "{}";
        names.pop_back();
    } else if (names.size() > 2) {
        throw InputError(where,
                         "expected two vertices, or 'vertex: neighbours'; put a name with spaces in quotes");
    }
    return star;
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

std::vector<std::string> split_names(std::string_view text, const Location& where) {
    const std::string_view delimiters =
        find_unquoted(trim(text), ",;\t") == std::string_view::npos ? " \t" : ",;\t";
    std::vector<std::string> names;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(find_unquoted(text, delimiters, start), text.size());
        if (const std::string_view field = trim(text.substr(start, end - start)); !field.empty()) {
            names.push_back(unquoted(field, where));
        }
        start = end + 1;
    }
    return names;
}

std::string quoted_name(const std::string& name) {
    if (!name.empty() && name.find_first_of(" \t\",;:/#%+") == std::string::npos) return name;
    std::string text = "\"";
    for (const char c : name) text.append(c == '"' ? 2 : 1, c);
    return text + '"';
}

GraphListing list_named_edges(std::span<const KeptLine> lines, const LineReader& input,
                              std::vector<std::string>& warnings) {
    GraphListing listing;
    if (!lines.empty() && is_column_header(lines.front())) lines = lines.subspan(1);
    std::vector<Star> stars;
    for (const KeptLine& line : lines) {
        stars.push_back(read_star(line, input.at(line.number), listing));
        for (const std::string& name : stars.back().names) {
            if (printable(name) != name)
                throw InputError(input.at(line.number), in_quotes(name) + " is not printable UTF-8");
        }
    }
    if (const auto range = range_of_size_line(stars)) {
        warnings.emplace_back(
            "the first line is read as the numbers of vertices and edges, and not as an edge");
        stars.erase(stars.begin());
        for (int vertex = range->first; vertex <= range->second; ++vertex)
            stars.push_back({{std::to_string(vertex)}, 0});
    }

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
