#include "formats/graph/graph_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/folding.hpp"
#include "formats/graph/edge_list.hpp"
#include "formats/reading.hpp"

namespace puzzlesat::formats {

namespace {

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

GraphSupply one_by_one(std::vector<GraphListing> graphs, const LineReader& input) {
    if (graphs.empty()) throw InputError(input.at(0), "no graph was found");
    if (graphs.size() == 1) graphs.front().line = 0;
    return [graphs = std::move(graphs), next = std::size_t{0}]() mutable {
        return next < graphs.size() ? std::optional(std::move(graphs[next++])) : std::nullopt;
    };
}

GraphSupply only(GraphListing graph) {
    return [left = std::optional(std::move(graph))]() mutable { return std::exchange(left, std::nullopt); };
}

GraphSupply one_on_each_line(LineReader& input) {
    return [&input]() -> std::optional<GraphListing> {
        std::optional<std::string_view> line = next_content(input);
        while (line == ">>graph6<<" || line == ">>sparse6<<") line = next_content(input);
        if (!line) return std::nullopt;
        try {
            return list_graph6(*line, input);
        } catch (const InputError& error) {
            return GraphListing{
                .format = GraphFormat::graph6, .line = input.line_number(), .fault = error.what()};
        }
    };
}

/// Whether the whole lines of the block are all graph6. If they are also all words, that is in doubt.
bool is_all_graph6(std::string_view head, const LineReader& input) {
    std::vector<std::string_view> lines = split_words(head, "\r\n");
    if (lines.size() > 1 && head.size() >= ByteSource::block_size) lines.pop_back();
    if (lines.empty() || !std::ranges::all_of(lines, is_graph6)) return false;
    if (!std::ranges::all_of(
            lines, [](std::string_view line) { return std::ranges::all_of(line, is_alphanumeric); }))
        return true;
    throw InputError(
        input.at(0),
        "this is graphs in graph6, or vertices with no edges; pass --format graph6 or --format edges");
}

void refuse_headless_dimacs(std::span<const KeptLine> lines, const LineReader& input) {
    for (const auto& [text, number] : lines) {
        const std::vector<std::string_view> words =
            trim(text).starts_with('e') ? split_words(text) : std::vector<std::string_view>();
        if (words.size() != 3 || words[0] != "e" || !parse_integer(words[1]) || !parse_integer(words[2]))
            continue;
        throw InputError(input.at(number),
                         "the line 'p edge VERTICES EDGES' is missing above this edge; if e is a vertex, "
                         "pass --format edges");
    }
}

std::optional<GraphListing> as_metis(std::span<const KeptLine> lines, const LineReader& input) {
    try {
        GraphListing listing = list_metis(lines, input);
        return listing.edges.empty() ? std::nullopt : std::optional(std::move(listing));
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// The formats that are lines of names or numbers, which may be told apart only by all of them.
GraphListing list_lines(LineReader& input, std::optional<GraphFormat> format, bool is_named) {
    const bool needs_header = format == GraphFormat::dimacs || format == GraphFormat::pace;
    std::vector<KeptLine> lines;
    while (const auto line = input.next()) {
        const std::string header = needs_header || !is_named ? plain_characters(trim(*line)) : "";
        if (lines.size() > most_listed_edges) refuse_too_many_edges(input.here());
        if (!is_graph_header(header)) {
            lines.push_back({with_plain_spaces(*line), input.line_number()});
            continue;
        }
        for (const auto& [text, number] : lines) {
            if (!trim(text).empty() && !trim(text).starts_with('c') && !is_remark(text) && !is_frame(text))
                throw InputError(input.at(number), "only comments may stand above the 'p' line");
        }
        input.use_plain_characters();
        return list_numbered_edges(header, input);
    }
    if (needs_header) throw InputError(input.at(0), "the line 'p edge VERTICES EDGES' is missing");
    if (format == GraphFormat::metis) return list_metis(lines, input);
    if (!is_named) refuse_headless_dimacs(lines, input);

    std::optional<GraphListing> metis = format ? std::nullopt : as_metis(lines, input);
    if (!metis) return list_named_edges(std::move(lines), format, is_named, input);
    if (std::ranges::any_of(lines, [](const KeptLine& line) {
            return !is_remark(line.text) && split_words(line.text).size() > 3;
        }))
        return std::move(*metis);
    throw InputError(input.at(0),
                     "this is a graph in METIS's format, or another as a list of edges; pass --format metis "
                     "or --format edges");
}

}  // namespace

bool heads_a_list(std::string_view line) {
    return line.substr(0, line.find(' ')).ends_with(':');
}

std::optional<GraphFormat> graph_format_shown_by(std::string_view head) {
    const std::string_view first = first_content(head, "");
    const auto has = [&](std::string_view part) { return head.find(part) != std::string_view::npos; };
    if (first.starts_with("# vertices: ")) return GraphFormat::edges;
    if (lower_case(first.substr(0, 14)) == "%%matrixmarket") return GraphFormat::mtx;
    if ((first.starts_with(">>graph6<<") || first.starts_with(">>sparse6<<")) && !heads_a_list(first))
        return GraphFormat::graph6;
    if (first.starts_with('<') && (has("<graphml") || has(":graphml"))) return GraphFormat::graphml;
    if (first.starts_with('{') &&
        (has("\"multigraph\"") || (has("\"nodes\"") && (has("\"links\"") || has("\"edges\"")))))
        return GraphFormat::json;
    if (is_graph_header(first_content(head, "c"))) return GraphFormat::dimacs;
    if (is_dot_header(head)) return GraphFormat::dot;
    if (is_gml_header(head)) return GraphFormat::gml;
    // NetworkX's header: the command, the time and the graph's name.
    if (first.starts_with('#') && has("\n# GMT ")) return GraphFormat::adjlist;
    return std::nullopt;
}

std::optional<GraphFormat> graph_format_of_extension(std::string_view extension) {
    return extension.empty() || extension == ".json" ? std::nullopt
                                                     : value_named(graph_formats, extension.substr(1));
}

GraphSupply open_graphs(LineReader& input, std::optional<GraphFormat> named) {
    const std::string_view head = input.head(ByteSource::block_size);
    const std::string_view first = first_content(head, "#%");
    std::optional<GraphFormat> format = named ? named : graph_format_shown_by(head);
    if (!format && first.starts_with('{')) format = GraphFormat::json;
    if (!format && first.starts_with("<?xml")) format = GraphFormat::graphml;
    if (!format && input.is_numbered() && !is_neighbour_list(first))
        format = graph_format_of_extension(extension_of(input.at(0).file));
    if (!format && is_all_graph6(head, input)) format = GraphFormat::graph6;

    if (format == GraphFormat::graph6 || format == GraphFormat::sparse6) return one_on_each_line(input);
    if (format == GraphFormat::gml) return one_by_one(list_gml(input), input);
    if (format == GraphFormat::graphml) return one_by_one(list_graphml(input), input);
    if (format == GraphFormat::json) return only(list_node_link(input));
    if (format != GraphFormat::dot || !input.is_numbered()) unfold_lines(input, Comments::graph);
    if (format == GraphFormat::dot) return one_by_one(list_dot(input), input);
    return only(format == GraphFormat::mtx ? list_matrix_market(input)
                                           : list_lines(input, format, named.has_value()));
}

Graph graph_of(GraphListing& listing, bool ignores_loops, const LineReader& input) {
    if (listing.vertex_count == 0) throw InputError(input.at(listing.line), "no graph was found");
    sort_by_number(listing);
    // By the custom of these two formats a loop is no edge.
    if (ignores_loops || listing.format == GraphFormat::dimacs || listing.format == GraphFormat::mtx) {
        const auto loops =
            std::erase_if(listing.edges, [](const Graph::Edge& edge) { return edge.first == edge.second; });
        const std::string where =
            input.is_numbered() ? fmt::format(" (line {})", listing.first_loop_line) : "";
        if (loops > 0 && !ignores_loops)
            listing.warnings.push_back(
                fmt::format("dropped {} from a vertex to itself{}", counted(loops, "loop"), where));
    }
    if (listing.has_weights)
        listing.warnings.emplace_back("weights and other data on vertices or edges are ignored");
    return {listing.vertex_count, std::move(listing.edges), std::move(listing.names), input.deadline()};
}

}  // namespace puzzlesat::formats
