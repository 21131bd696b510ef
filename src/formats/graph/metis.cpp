// METIS: `VERTICES EDGES [FORMAT [WEIGHTS]]`, and then a line of neighbours for each vertex.

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

struct MetisHeader {
    int vertex_count;
    std::size_t edge_count;
    std::size_t before_neighbours;  ///< The size and weights of a vertex.
    std::size_t for_each_neighbour;
};

MetisHeader read_metis_header(std::string_view line, const Location& where) {
    const std::vector<std::string_view> words = split_words(line);
    const auto number = [&](std::size_t at, std::size_t usual) {
        return at < words.size() ? parse_integer<std::uint32_t>(words[at]) : usual;
    };
    const std::optional<std::size_t> flags = number(2, 0);
    if (words.size() < 2 || words.size() > 4 || !number(1, 0) || !flags || !number(3, 1) || flags > 111U ||
        (words.size() > 2 && !trim(words[2], "01").empty()))
        throw InputError(where,
                         "expected METIS's line 'VERTICES EDGES'; for a list of edges, pass --format edges");
    if (number(1, 0) > most_listed_edges / 2) refuse_too_many_edges(where);
    return {read_vertex_count(words[0], where), *number(1, 0),
            *flags / 100 + *flags / 10 % 10 * *number(3, 1), 1 + *flags % 10};
}

/// Each edge is listed at both of its ends.
void check_both_ends(GraphListing& listing, std::size_t promised, const LineReader& input) {
    DeadlinePacer pacer(input.deadline());
    if (!std::ranges::is_sorted(listing.edges)) sort_paced(std::span(listing.edges), pacer);
    std::size_t loops = 0;
    for (const auto& [u, v] : listing.edges) {
        pacer.tick();
        loops += u == v ? 1 : 0;
        if (std::ranges::binary_search(listing.edges, Graph::Edge{v, u})) continue;
        throw InputError(
            input.at(0),
            fmt::format("in METIS's format vertex {} lists {}, which does not list it; for a list "
                        "of edges, pass --format edges",
                        u + 1, v + 1));
    }
    if (listing.edges.size() + loops != 2 * promised && listing.edges.size() != 2 * promised)
        throw InputError(input.at(0),
                         fmt::format("the header promises {} but the file lists {}",
                                     counted(promised, "edge"), (listing.edges.size() + loops) / 2));
    std::erase_if(listing.edges, [](const Graph::Edge& edge) { return edge.first > edge.second; });
}

}  // namespace

GraphListing list_metis(std::span<const KeptLine> lines, const LineReader& input) {
    GraphListing listing{GraphFormat::metis};
    std::optional<MetisHeader> header;
    int vertex = 0;
    DeadlinePacer pacer(input.deadline());
    for (const auto& [text, line] : lines) {
        pacer.tick();
        if (is_remark(text) || (trim(text).empty() && vertex == listing.vertex_count)) continue;
        if (!header) {
            header = read_metis_header(text, input.at(line));
            listing.vertex_count = header->vertex_count;
            listing.has_weights = header->before_neighbours > 0 || header->for_each_neighbour > 1;
            continue;
        }
        const std::vector<std::string_view> words = split_words(text);
        if (vertex == listing.vertex_count)
            throw InputError(input.at(line),
                             "in METIS's format there is a line for each vertex, and this is one more; for a "
                             "list of edges, pass --format edges");
        if (words.size() < header->before_neighbours ||
            (words.size() - header->before_neighbours) % header->for_each_neighbour != 0)
            throw InputError(input.at(line), "the line lacks a weight that the header promises");
        for (std::size_t at = header->before_neighbours; at < words.size(); at += header->for_each_neighbour)
            listing.add_edge(vertex, read_vertex_number(words[at], listing.vertex_count, input, line), input,
                             line);
        ++vertex;
    }
    if (header) check_both_ends(listing, header->edge_count, input);
    return listing;
}

}  // namespace puzzlesat::formats
