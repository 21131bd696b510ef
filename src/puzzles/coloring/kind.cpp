#include <array>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "puzzles/coloring/coloring.hpp"
#include "puzzles/coloring/formats/graph_reader.hpp"
#include "puzzles/coloring/formats/names.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"

namespace puzzlesat {

namespace {

constexpr std::array coloring_options{
    KindOption{"colors", "K", "Use at most K colours", "as few as possible"},
    KindOption{"ignore-loops", "", "Leave out edges from a vertex to itself, which allow no colouring",
               "off, but on for DIMACS and Matrix Market", true},
    format_option,
};
constexpr std::array graph_generator_options{
    size_option,
    density_option,
    ratio_option,
    mode_option,
    KindOption{"colors", "K", "The number of colours in a planted solution", "none"},
};
constexpr std::array coloring_forms{Form::svg, Form::dot};

std::unique_ptr<PuzzleReader> read_graphs(std::unique_ptr<LineReader> input, const KindSettings& settings) {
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

}  // namespace

Kind coloring_kind() {
    return {
        .name = "coloring",
        .options = coloring_options,
        .forms = coloring_forms,
        .text_extension = "edges",
        .recognises =
            [](std::string_view extension, std::string_view head) {
                return extension == ".col" || graph_format_of_extension(extension) ||
                       graph_format_shown_by(head);
            },
        .is_inline =
            [](std::string_view argument) {
                return has_several_lines(argument) || parse_integer(argument) ||
                       (argument.find_first_of(" ,") != std::string_view::npos &&
                        argument.find_first_of("./") == std::string_view::npos);
            },
        .count_defaults = "--engine backtrack",
        .cost_unit = "colour",
        .is_slow_to_read = true,
        .folds_lines = true,
        .reads_other_json = true,
        .read_puzzles = read_graphs,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(std::move(input)), {read_colouring_claim});
            },
        .text_of_json = graph_of_json,
        .json_fields = "n vertices edges",
        .generator_options = graph_generator_options,
        .make_generator = make_graph_generator,
        .study_defaults = "size=100 mode=random colors=3 ratio=1.5:3:0.1",
    };
}

}  // namespace puzzlesat
