#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "puzzles/coloring/edge_line.hpp"
#include "puzzles/coloring/vertex_names.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// A code fence, or a spreadsheet's note of its delimiter.
bool is_wrapping(const KeptLine& line) {
    return line.text.starts_with("```") || line.text.starts_with("sep=");
}

bool is_matrix(std::span<const KeptLine> lines) {
    return lines.size() > 2 && std::ranges::all_of(lines, [&](const KeptLine& line) {
               return trim(line.text, "01 \t,;").empty() &&
                      split_words(line.text, " \t,;").size() == lines.size();
           });
}

/// The stars of a file, with their names as numbers.
class Stars {
public:
    struct Numbered {
        std::size_t first;  ///< Among the mentions.
        std::size_t line;
        int size;
        bool is_list;
    };

    explicit Stars(const LineReader& input) : names(input) {}

    void add(const Star& star) {
        all.push_back({mentions_.size(), star.line, static_cast<int>(star.names.size()), star.is_list});
        for (const std::string& name : star.names) mentions_.push_back(names.number_of(name, star.line));
    }

    [[nodiscard]] std::span<const int> vertices(const Numbered& star) const {
        return std::span(mentions_).subspan(star.first, star.size);
    }

    /// Those of all stars from this one on.
    [[nodiscard]] std::span<const int> vertices_from(std::size_t star) const {
        return std::span(mentions_).subspan(star < all.size() ? all[star].first : mentions_.size());
    }

    VertexNames names;
    std::vector<Numbered> all;

private:
    std::vector<int> mentions_;
};

Stars read_stars(std::span<const KeptLine> lines, bool has_data_columns, const LineReader& input,
                 GraphListing& listing) {
    if (is_matrix(lines))
        throw InputError(input.at(lines[0].number), "this is an adjacency matrix; list the edges instead");
    DeadlinePacer pacer(input.deadline());
    const bool any_delimited = std::ranges::any_of(lines, [&](const KeptLine& line) {
        pacer.tick();
        return is_delimited(line);
    });
    Stars stars(input);
    stars.all.reserve(lines.size());
    Location where = input.at(0);
    for (const KeptLine& line : lines) {
        pacer.tick();
        if (is_wrapping(line)) continue;
        where.line = input.is_numbered() ? line.number : 0;
        stars.add(has_data_columns ? read_table_row(line, where)
                                   : read_star(line, any_delimited, where, listing));
    }
    return stars;
}

/// Whether no name of the first line comes up again.
bool may_start_with_title(const Stars& stars) {
    if (stars.all.size() <= 2 || stars.all[0].is_list) return false;
    const std::span<const int> later = stars.vertices_from(1);
    return std::ranges::find_first_of(later, stars.vertices(stars.all[0])) == later.end();
}

bool is_column_header(const KeptLine& line) {
    constexpr std::array<std::string_view, 5> pairs{"source target", "from to", "node1 node2",
                                                    "vertex1 vertex2", "src dst"};
    const std::vector<std::string_view> words = split_words(line.text, " \t,;\"");
    if (is_neighbour_list(line)) return false;
    const auto is_pair = [&](std::string_view first, std::string_view second) {
        return std::ranges::count(pairs, lower_case(fmt::format("{} {}", first, second))) > 0;
    };
    return words.size() >= 2 && (is_pair(words[0], words[1]) || is_pair(words[1], words[0]));
}

/// Whether one of its first two words is also among those of another line.
bool names_a_vertex(const KeptLine& line, std::span<const KeptLine> others) {
    const auto first_two = [](const KeptLine& each) {
        std::vector<std::string_view> words = split_words(each.text, has_delimiter(each.text) ? "\t,;" : " ");
        words.resize(std::min<std::size_t>(words.size(), 2));
        for (std::string_view& word : words) word = trim(word, " \":");
        return words;
    };
    return std::ranges::any_of(first_two(line), [&](std::string_view word) {
        return std::ranges::any_of(others, [&](const KeptLine& other) {
            return other.text.find(word) != std::string::npos && other.text != line.text &&
                   std::ranges::count(first_two(other), word) > 0;
        });
    });
}

/// How many lines there are down to a header of columns; 0 if there is none near the top.
std::size_t header_height(std::span<const KeptLine> lines, std::vector<std::string>& warnings) {
    constexpr std::size_t most_lines = 4;
    const std::span<const KeptLine> top = lines.first(std::min(most_lines, lines.size()));
    const auto header = std::ranges::find_if(top, is_column_header);
    if (header == top.end()) return 0;
    // Further down it could be an edge, unless what stands above it cannot be one.
    const auto is_title = [&](const KeptLine& line) {
        return has_delimiter(header->text) && !is_delimited(line) && !is_neighbour_list(line);
    };
    if (!std::all_of(top.begin(), header,
                     [&](const KeptLine& line) { return is_wrapping(line) || is_title(line); }))
        return 0;
    const std::span<const KeptLine> below = lines.subspan(header - top.begin() + 1);
    if (std::any_of(top.begin(), header + 1,
                    [&](const KeptLine& line) { return names_a_vertex(line, below); }))
        return 0;
    if (!std::all_of(top.begin(), header, is_wrapping))
        warnings.emplace_back("what stands above the header of the columns is passed over as a title");
    return header - top.begin() + 1;
}

/// `VERTICES EDGES` above just so many edges between numbers in that range, which it returns.
std::optional<std::pair<int, int>> range_of_size_line(const Stars& stars) {
    if (stars.all.size() < 2 || stars.all[0].is_list || stars.all[0].size != 2) return std::nullopt;
    const std::span<const int> first = stars.vertices(stars.all[0]);
    const int count = parse_integer(stars.names[first[0]]).value_or(0);
    if (count < 1 || count > most_vertices ||
        parse_integer<std::size_t>(stars.names[first[1]]) != stars.all.size() - 1)
        return std::nullopt;
    int low = 1;
    int high = 0;
    for (const int vertex : stars.vertices_from(1)) {
        const int number = parse_integer(stars.names[vertex]).value_or(-1);
        low = std::min(low, number);
        high = std::max(high, number);
    }
    return low >= 0 && high - low < count ? std::optional(std::pair(low, low + count - 1)) : std::nullopt;
}

/// As they come, those at the head of a list first.
std::vector<int> ordered_vertices(const Stars& stars) {
    std::vector<int> order;
    std::vector<bool> is_seen(stars.names.count());
    const auto add = [&](int vertex) {
        if (!is_seen[vertex]) order.push_back(vertex);
        is_seen[vertex] = true;
    };
    for (const Stars::Numbered& star : stars.all) {
        if (star.is_list) add(stars.vertices(star).front());
    }
    std::ranges::for_each(stars.vertices_from(0), add);
    return order;
}

}  // namespace

GraphListing list_named_edges(std::span<const KeptLine> lines, const LineReader& input,
                              std::vector<std::string>& warnings) {
    GraphListing listing;
    const std::size_t above = header_height(lines, warnings);
    listing.has_weights = above > 0 && split_words(lines[above - 1].text, ",;\t").size() > 2;
    Stars stars = read_stars(lines.subspan(above), listing.has_weights, input, listing);
    DeadlinePacer pacer(input.deadline());
    if (const auto range = above > 0 ? std::nullopt : range_of_size_line(stars)) {
        warnings.emplace_back(
            "the first line is read as the numbers of vertices and edges, and not as an edge");
        stars.all.erase(stars.all.begin());
        for (int vertex = range->first; vertex <= range->second; ++vertex, pacer.tick())
            stars.add({{std::to_string(vertex)}, 0});
    }
    if (may_start_with_title(stars))
        warnings.emplace_back("the first line is read as part of the graph; start a title with #");

    std::vector<int> place(stars.names.count());
    for (const int vertex : ordered_vertices(stars)) {
        pacer.tick();
        place[vertex] = listing.vertex_count++;
        listing.names.push_back(stars.names[vertex]);
    }
    for (const Stars::Numbered& star : stars.all) {
        pacer.tick();
        const std::span<const int> vertices = stars.vertices(star);
        for (std::size_t i = 1; i < vertices.size(); ++i)
            listing.add_edge(place[vertices[0]], place[vertices[i]], star.line);
    }
    if (listing.edges.empty() && !stars.all.empty() && !stars.all[0].is_list) {
        warnings.emplace_back("there are no edges; write an edge as two names with a space between them");
    }
    return listing;
}

}  // namespace puzzlesat
