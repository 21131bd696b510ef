#include "puzzles/coloring/graph_reader.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include <fmt/format.h>

#include "puzzles/common/reading.hpp"
#include "support/plain_characters.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

/// The lines below the header, which is the current one.
GraphListing list_dimacs_edges(std::span<const std::string_view> header, LineReader& input,
                               std::vector<std::string>& warnings) {
    GraphListing listing;
    listing.vertex_count = parse_integer(header[2]).value_or(0);
    const std::uint64_t promised = parse_integer<std::uint64_t>(header[3]).value_or(0);
    if (listing.vertex_count < 1 || listing.vertex_count > most_vertices) {
        throw InputError(input.here(), fmt::format("a graph has from 1 to {} vertices", most_vertices));
    }
    const auto vertex = [&](std::string_view word) {
        const int number = read_number(word, input);
        if (number >= 1 && number <= listing.vertex_count) return number - 1;
        throw InputError(input.here(), fmt::format("there is no vertex {}: they run from 1 to {}", number,
                                                   listing.vertex_count));
    };
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (words[0] == "e" && (words.size() == 3 || words.size() == 4)) {
            listing.add_edge(vertex(words[1]), vertex(words[2]), input.line_number());
        } else if (words[0] != "n" && !line->starts_with('c')) {
            throw InputError(input.here(), "expected an edge such as 'e 1 2'; got " + in_quotes(*line));
        }
        listing.has_weights =
            listing.has_weights || words[0] == "n" || (words[0] == "e" && words.size() == 4);
    }
    // Many files count each edge twice in the header, or list it twice.
    const std::uint64_t listed = listing.edges.size() + listing.loops;
    if (listed < promised && 2 * listed != promised) {
        warnings.push_back(fmt::format("the header promises {} but the file lists {}; is it cut short?",
                                       counted(promised, "edge"), listed));
    }
    return listing;
}

/// Puts the vertices in rising order, if all their names are numbers.
void sort_by_number(GraphListing& listing) {
    std::vector<std::pair<long long, int>> order;
    for (const std::string& name : listing.names) {
        const auto number = parse_integer<long long>(name);
        if (!number) return;
        order.emplace_back(*number, static_cast<int>(order.size()));
    }
    if (std::ranges::is_sorted(order)) return;
    std::ranges::stable_sort(order);  // A merge, since a nearly sorted list is the worst case of a quicksort.
    std::vector<int> place(order.size());
    std::vector<std::string> names(order.size());
    for (int i = 0; i < std::ssize(order); ++i) {
        place[order[i].second] = i;
        names[i] = std::move(listing.names[order[i].second]);
    }
    listing.names = std::move(names);
    for (Graph::Edge& edge : listing.edges) edge = {place[edge.first], place[edge.second]};
}

GraphListing list_edges(LineReader& input, std::optional<GraphFormat> format, Entry& entry) {
    if (format ? format == GraphFormat::dot : is_dot_header(input.head())) {
        entry.format = name_of(graph_formats, GraphFormat::dot);
        return list_dot_edges(input);
    }
    std::vector<KeptLine> above;
    while (const auto line = next_content(input)) {
        const std::string header = plain_characters(*line);
        if (format == GraphFormat::edges || !is_graph_header(header)) {
            above.push_back({with_plain_spaces(*line), input.line_number()});
            input.put_back();  // To see it untrimmed.
            above.back().had_tab_in_front = input.next().value().starts_with('\t');
            continue;
        }
        const auto stray =
            std::ranges::find_if(above, [](const KeptLine& kept) { return !kept.text.starts_with('c'); });
        if (stray != above.end())
            throw InputError(input.at(stray->number), "only comments may stand above the 'p' line");
        entry.format = name_of(graph_formats, GraphFormat::dimacs);
        input.use_plain_characters();
        return list_dimacs_edges(split_words(header), input, entry.warnings);
    }
    if (format == GraphFormat::dimacs)
        throw InputError(input.at(0), "the line 'p edge VERTICES EDGES' is missing");
    entry.format = name_of(graph_formats, GraphFormat::edges);
    const auto is_dimacs_edge = [](const KeptLine& kept) {
        if (!kept.text.starts_with('e')) return false;
        const std::vector<std::string_view> words = split_words(kept.text);
        return words.size() == 3 && words[0] == "e" && parse_integer(words[1]) && parse_integer(words[2]);
    };
    if (const auto edge = std::ranges::find_if(above, is_dimacs_edge); edge != above.end() && !format) {
        throw InputError(input.at(edge->number),
                         "the line 'p edge VERTICES EDGES' is missing above this edge; if e is a vertex, "
                         "pass --format edges");
    }
    return list_named_edges(above, input, entry.warnings);
}

}  // namespace

bool is_graph_header(std::string_view line) {
    if (!line.starts_with('p')) return false;
    const std::vector<std::string_view> words = split_words(line);
    return words.size() == 4 && words[0] == "p" && words[1] != "cnf" &&
           std::ranges::all_of(words[1], is_lower) && std::ranges::all_of(words[2], is_digit) &&
           std::ranges::all_of(words[3], is_digit);
}

Graph read_graph(LineReader& input, std::optional<GraphFormat> format, Entry& entry) {
    GraphListing listing = list_edges(input, format, entry);
    std::vector<std::string>& warnings = entry.warnings;
    if (listing.vertex_count == 0) throw InputError(input.at(0), "no graph was found");
    sort_by_number(listing);
    if (listing.loops > 0) {
        const std::string where =
            !input.is_numbered() ? "" : fmt::format(" (line {})", listing.first_loop_line);
        warnings.push_back(
            fmt::format("dropped {} from a vertex to itself{}", counted(listing.loops, "loop"), where));
    }
    if (listing.has_weights) warnings.emplace_back("weights and other data on vertices or edges are ignored");
    return {listing.vertex_count, std::move(listing.edges), std::move(listing.names), input.deadline()};
}

}  // namespace puzzlesat
