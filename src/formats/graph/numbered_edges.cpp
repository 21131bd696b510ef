// The formats with a header of counts above pairs of numbers: DIMACS, PACE and Matrix Market.

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/graph/listing.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

void add_numbered_edge(std::string_view from, std::string_view to, const LineReader& input,
                       GraphListing& listing) {
    const std::size_t line = input.line_number();
    const int first = read_vertex_number(from, listing.vertex_count, input, line);
    listing.add_edge(first, read_vertex_number(to, listing.vertex_count, input, line), input, line);
}

[[noreturn]] void refuse_edge_count(std::string_view promised, const GraphListing& listing,
                                    const LineReader& input) {
    throw InputError(input.here(), fmt::format("the header promises {} edges but the file lists {}", promised,
                                               listing.edges.size()));
}

}  // namespace

bool is_graph_header(std::string_view line) {
    if (!line.starts_with('p')) return false;
    const std::vector<std::string_view> words = split_words(line);
    return words.size() == 4 && words[0] == "p" && !words[1].ends_with("nf") &&
           std::ranges::all_of(words[1], is_lower) && std::ranges::all_of(words[2], is_digit) &&
           std::ranges::all_of(words[3], is_digit);
}

GraphListing list_numbered_edges(std::string_view header, LineReader& input) {
    const std::vector<std::string_view> counts = split_words(header);
    GraphListing listing{GraphFormat::dimacs};
    listing.vertex_count = read_vertex_count(counts[2], input.here());
    if (parse_integer<std::size_t>(counts[3]) > most_listed_edges) refuse_too_many_edges(input.here());
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (line->starts_with('c')) continue;
        if (listing.edges.empty() && is_digit(line->front())) listing.format = GraphFormat::pace;
        if (listing.format == GraphFormat::pace) {
            if (words.size() != 2)
                throw InputError(input.here(), "expected an edge such as '1 2'; got " + in_quotes(*line));
            add_numbered_edge(words[0], words[1], input, listing);
        } else if ((words[0] == "e" || words[0] == "a") && (words.size() == 3 || words.size() == 4)) {
            add_numbered_edge(words[1], words[2], input, listing);
            listing.has_weights = listing.has_weights || words.size() == 4;
        } else if (words[0] == "n") {
            listing.has_weights = true;
        } else {
            throw InputError(input.here(), "expected an edge such as 'e 1 2'; got " + in_quotes(*line));
        }
    }
    // Many DIMACS files count each edge twice in the header, or list it twice.
    const std::uint64_t promised = parse_integer<std::uint64_t>(counts[3]).value_or(UINT64_MAX);
    const std::uint64_t listed = listing.edges.size();
    if (listed < promised && (2 * listed != promised || listing.format == GraphFormat::pace))
        refuse_edge_count(counts[3], listing, input);
    return listing;
}

GraphListing list_matrix_market(LineReader& input) {
    const std::string banner =
        lower_case(trim(input.head()).starts_with("%%") ? input.next().value_or("") : "");
    if (banner.find(" array") != std::string::npos || banner.find(" vector") != std::string::npos)
        throw InputError(input.here(),
                         "of Matrix Market's forms, only a matrix of coordinates is read as a graph");
    const std::string size_line(next_content(input).value_or(""));
    const std::vector<std::string_view> counts = split_words(size_line);
    if (counts.size() != 3)
        throw InputError(input.here(), "expected Matrix Market's line 'ROWS COLUMNS ENTRIES'");
    if (counts[0] != counts[1]) throw InputError(input.here(), "the matrix is not square, so it is no graph");
    GraphListing listing{GraphFormat::mtx};
    listing.vertex_count = read_vertex_count(counts[0], input.here());
    if (parse_integer<std::size_t>(counts[2]) > most_listed_edges) refuse_too_many_edges(input.here());
    while (const auto line = next_content(input)) {
        const std::vector<std::string_view> words = split_words(*line);
        if (words.size() < 2 || words.size() > 4)
            throw InputError(input.here(),
                             "expected a row, a column and perhaps a value; got " + in_quotes(*line));
        add_numbered_edge(words[0], words[1], input, listing);
        listing.has_weights = listing.has_weights || words.size() > 2;
    }
    if (parse_integer<std::size_t>(counts[2]) != listing.edges.size())
        refuse_edge_count(counts[2], listing, input);
    return listing;
}

}  // namespace puzzlesat::formats
