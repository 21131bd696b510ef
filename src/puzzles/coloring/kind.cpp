#include <array>
#include <unordered_map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "puzzles/coloring/coloring.hpp"
#include "puzzles/coloring/graph_reader.hpp"
#include "puzzles/common/generating.hpp"
#include "puzzles/common/plain_solutions.hpp"
#include "puzzles/common/reading.hpp"
#include "support/text.hpp"

namespace puzzlesat {

namespace {

constexpr std::array coloring_options{
    KindOption{"colors", "K", "Use at most K colours", "as few as possible"},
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
    return make_single_reader(
        unfold_lines(std::move(input), Comments::dimacs_too), [colours, format](LineReader& lines) {
            Entry entry;
            entry.where = lines.at(0);
            entry.puzzle = std::make_unique<Coloring>(read_graph(lines, format, entry), colours);
            return entry;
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
    for (const Json& edge : object.at("edges"))
        text += fmt::format("{}: {}\n", name(edge.at(0)), name(edge.at(1)));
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
                return extension == ".col" || extension == ".edges" || is_dot_header(head) ||
                       head.starts_with("# vertices: ") || is_graph_header(first_content(head, "c"));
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
        .read_puzzles = read_graphs,
        .read_solutions =
            [](std::unique_ptr<LineReader> input) {
                return read_plain_solutions(unfold_lines(std::move(input)), {read_colouring_claim});
            },
        .text_of_json = graph_of_json,
        .generator_options = graph_generator_options,
        .make_generator = make_graph_generator,
        .study_defaults = "size=100 mode=random colors=3 ratio=1.5:3:0.1",
    };
}

}  // namespace puzzlesat
