#include <array>
#include <map>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/folding.hpp"
#include "formats/graph/edge_line.hpp"
#include "formats/graph/graph_reader.hpp"
#include "formats/graph/pictures.hpp"
#include "formats/plain_solutions.hpp"
#include "formats/reading.hpp"
#include "puzzles/graph/coloring.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::array coloring_options{
    OptionSpec{"colors", "K", "Use at most K colours", "as few as possible"},
    OptionSpec{"ignore-loops", "", "Leave out edges from a vertex to itself, which allow no colouring",
               "off, but on for DIMACS and Matrix Market", true},
    format_option,
};
constexpr std::array coloring_forms{Form::dot};

std::unique_ptr<PuzzleReader> read_graphs(std::unique_ptr<LineReader> input, const Settings& settings) {
    const std::optional<int> colours = number_setting(settings, "colors", 1, most_vertices);
    const std::optional<GraphFormat> format = choice_setting(settings, "format", graph_formats);
    const bool ignores_loops = settings.contains("ignore-loops");
    return make_reader(
        std::move(input), [=, graphs = GraphSupply()](LineReader& lines) mutable -> std::optional<Entry> {
            if (!graphs) graphs = open_graphs(lines, format);
            std::optional<GraphListing> listing = graphs();
            if (!listing) return std::nullopt;
            const Location where = lines.at(listing->line);
            if (!listing->fault.empty()) return Entry::faulty(where, listing->fault);
            auto puzzle = std::make_unique<Coloring>(graph_of(*listing, ignores_loops, lines), colours);
            return Entry{where,
                         std::move(puzzle),
                         {},
                         std::move(listing->warnings),
                         name_of(graph_formats, listing->format)};
        });
}

/// Lines of `colour N: vertices`, or of a vertex and its colour.
Claim read_named_colours(const Graph& graph, LineReader& input) {
    std::unordered_map<std::string, int> vertex_named;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) vertex_named[graph.name(vertex)] = vertex;
    Claim claim{Assignment(graph.vertex_count()), {}, {}};
    while (const auto line = next_in_paragraph(input)) {
        const std::size_t colon = line->starts_with("colo") ? line->find(':') : std::string_view::npos;
        std::vector<std::string> names =
            split_names(line->substr(colon + 1), has_delimiter(*line), input.here());
        if (colon != std::string_view::npos) names.emplace_back(split_words(line->substr(0, colon)).back());
        if (names.empty()) continue;
        const int colour = read_number(names.back(), input);
        names.pop_back();
        for (const std::string& name : names) {
            if (!vertex_named.contains(name)) {
                claim.flaw = "the graph has no vertex " + in_quotes(name);
            } else if (std::exchange(claim.solution[vertex_named[name]], colour) != 0) {
                claim.flaw = fmt::format("vertex {} is coloured twice", name);
            }
        }
    }
    return claim;
}

Claim read_colouring_claim(const Puzzle& puzzle, LineReader& input) {
    const Graph& graph = dynamic_cast<const Coloring&>(puzzle).graph();
    const std::string_view line = next_content(input).value_or("");
    const std::vector<std::string_view> words = split_words(line, " \t,;[]");
    const bool is_pair = words.size() == 2 && (graph.vertex_count() != 2 || !parse_integer(words[0]));
    if (line.starts_with("colo") || line.starts_with('"') || is_pair) {
        input.put_back();
        return read_named_colours(graph, input);
    }
    Claim claim;
    for (const std::string_view word : words) claim.solution.push_back(read_number(word, input));
    while (words.size() == 1 && std::ssize(claim.solution) < graph.vertex_count()) {
        const auto next = next_in_paragraph(input);
        if (!next) break;
        claim.solution.push_back(read_number(*next, input));
    }
    return claim;
}

std::string graph_of_json(const Json& object) {
    const Json& vertices = object.at("vertices");
    const auto name = [&](const Json& number) {
        return quoted_name(vertices.at(number.get<std::size_t>() - 1).get<std::string>());
    };
    std::string text;
    for (const Json& vertex : vertices) text += quoted_name(vertex.get<std::string>()) + ":\n";
    for (const Json& edge : object.at("edges")) {
        text += name(edge.at(0)) + ':';
        if (edge.size() != 2) throw Json::other_error::create(0, "an edge has two ends", nullptr);
        text += fmt::format(" {}\n", name(edge.at(1)));
    }
    return text;
}

std::string colour_classes(const Graph& graph, const Assignment& solution) {
    std::map<Value, std::string> members;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        members[solution[vertex]] += ' ' + quoted_name(graph.name(vertex));
    }
    std::string text;
    for (const auto& [colour, names] : members) text += fmt::format("colour {}:{}\n", colour, names);
    return text;
}

/// A line for each vertex, with all its neighbours or only the later ones.
std::string neighbour_lists(const Graph& graph, bool both_ways) {
    std::string text;
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) {
        text += quoted_name(graph.name(vertex)) + ':';
        if (std::ranges::binary_search(graph.loops(), vertex)) text += ' ' + quoted_name(graph.name(vertex));
        for (const int neighbour : graph.neighbours(vertex)) {
            if (both_ways || neighbour > vertex) text += ' ' + quoted_name(graph.name(neighbour));
        }
        text += '\n';
    }
    return text;
}

Json names_of_vertices(const Graph& graph) {
    Json names = Json::array();
    for (int vertex = 0; vertex < graph.vertex_count(); ++vertex) names.push_back(graph.name(vertex));
    return names;
}

Drawing paint_coloring(const Coloring& puzzle, const Picture& picture) {
    return paint_graph(puzzle.graph(), picture);
}

std::string draw_coloring(const Coloring& puzzle, const Picture& picture) {
    if (picture.form == Form::dot) return draw_graph_dot(puzzle.graph(), picture);
    if (picture.solution != nullptr) {
        return picture.form == Form::line ? fmt::format("{}\n", fmt::join(*picture.solution, " "))
                                          : colour_classes(puzzle.graph(), *picture.solution);
    }
    if (picture.form == Form::line) return fold_lines(neighbour_lists(puzzle.graph(), false));
    if (picture.form == Form::archive) return neighbour_lists(puzzle.graph(), false);
    return fmt::format("# vertices: {}, edges: {}\n{}", puzzle.graph().vertex_count(),
                       puzzle.graph().edges().size() + puzzle.graph().loops().size(),
                       neighbour_lists(puzzle.graph(), true));
}

void describe_coloring(const Coloring& puzzle, Json& object) {
    object["n"] = puzzle.graph().vertex_count();
    object["vertices"] = names_of_vertices(puzzle.graph());
    Json& edges = object["edges"] = Json::array();
    for (const auto& [u, v] : puzzle.graph().edges()) edges.push_back({u + 1, v + 1});
    for (const int vertex : puzzle.graph().loops()) edges.push_back({vertex + 1, vertex + 1});
}

void describe_coloring_solution(const Coloring& puzzle, const Assignment& solution, Json& object) {
    object["solution"] = solution;
    object["colors"] = puzzle.cost(solution);
    if (puzzle.graph().has_names()) object["vertices"] = names_of_vertices(puzzle.graph());
}

std::string vertex_label(const Coloring& puzzle, Var x) {
    return puzzle.graph().has_names() ? puzzle.graph().name(x.index) : puzzle.variable_name(x);
}

}  // namespace

Format coloring_format() {
    const Format::Reader reader{
        .puzzles = read_graphs,
        .solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(std::move(input), Comments::trailing),
                                            {read_colouring_claim});
            },
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || parse_integer(argument) ||
                       (argument.find_first_of(" ,") != std::string_view::npos &&
                        argument.find_first_of("./") == std::string_view::npos);
            },
        .options = coloring_options,
        .is_slow = true,
    };
    return {"coloring",
            reader,
            {.draw = downcast<draw_coloring>,
             .describe = downcast<describe_coloring>,
             .describe_solution = downcast<describe_coloring_solution>,
             .label = downcast<vertex_label>,
             .paint = downcast<paint_coloring>,
             .paints_candidates = true,
             .forms = coloring_forms,
             .text_extension = "edges"},
            {.text_of_json = graph_of_json,
             .json_fields = "n vertices edges",
             .folding = Comments::graph,
             .reads_other_json = true,
             .opening = "# vertices: "}};
}

}  // namespace puzzlesat::formats
