// Whatever is added to a valid file changes what is read, or is refused.

#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/catch.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "kinds/kind.hpp"
#include "puzzles/graph/coloring.hpp"

namespace puzzlesat::test {

namespace {

using EdgeList = std::vector<Graph::Edge>;

const Kind& kind_called(std::string_view name) {
    return *std::ranges::find(all_kinds(), name, &Kind::name);
}

/// Each edge by a pattern, with the vertices numbered from 1.
std::string each_edge(const EdgeList& edges, std::string_view pattern, std::string_view between = "") {
    std::vector<std::string> items;
    for (const auto& [u, v] : edges) items.push_back(fmt::format(fmt::runtime(pattern), u + 1, v + 1));
    return fmt::to_string(fmt::join(items, between));
}

std::string each_vertex(int count, std::string_view pattern, std::string_view between = "") {
    EdgeList vertices;
    for (int v = 0; v < count; ++v) vertices.emplace_back(v, v);
    return each_edge(vertices, pattern, between);
}

std::string neighbour_lines(int count, const EdgeList& edges, bool names_the_vertex) {
    std::vector<std::vector<int>> lists(count);
    for (int v = 0; v < count && names_the_vertex; ++v) lists[v].push_back(v + 1);
    for (const auto& [u, v] : edges) {
        lists[u].push_back(v + 1);
        if (!names_the_vertex) lists[v].push_back(u + 1);
    }
    std::string text;
    for (const std::vector<int>& list : lists) text += fmt::format("{}\n", fmt::join(list, " "));
    return text;
}

std::string as_graph6(int count, const EdgeList& edges) {
    std::string text(1 + (count * (count - 1) / 2 + 5) / 6, '?');
    text[0] = static_cast<char>('?' + count);
    for (const auto& [u, v] : edges) {
        const int bit = std::max(u, v) * (std::max(u, v) - 1) / 2 + std::min(u, v);
        text[1 + bit / 6] = static_cast<char>(text[1 + bit / 6] + (32 >> (bit % 6)));
    }
    return text + '\n';
}

/// By the format's name.
std::multimap<std::string, std::string> files_of(int n, const EdgeList& edges) {
    const std::size_t m = edges.size();
    return {
        {"dimacs", fmt::format("p edge {} {}\n", n, m) + each_edge(edges, "e {} {}\n")},
        {"pace", fmt::format("p tw {} {}\n", n, m) + each_edge(edges, "{} {}\n")},
        {"counted", fmt::format("{} {}\n", n, m) + each_edge(edges, "{} {}\n")},
        {"edges", each_edge(edges, "{} {}\n")},
        {"edges", each_edge(edges, "{}\t{}\t0.5\n")},
        {"edges", "source;target\n" + each_edge(edges, "{};{}\n")},
        {"adjlist", neighbour_lines(n, edges, true)},
        {"metis", fmt::format("{} {}\n", n, m) + neighbour_lines(n, edges, false)},
        {"mtx", fmt::format("%%MatrixMarket matrix coordinate pattern general\n{0} {0} {1}\n", n, m) +
                    each_edge(edges, "{} {}\n")},
        {"graph6", as_graph6(n, edges)},
        {"dot", "graph {\n" + each_edge(edges, "{} -- {};\n") + "}\n"},
        {"gml", "graph [\n" + each_vertex(n, "node [ id {} ]\n") +
                    each_edge(edges, "edge [ source {} target {} ]\n") + "]\n"},
        {"graphml", "<graphml><graph>" + each_vertex(n, "<node id='{}'/>") +
                        each_edge(edges, "<edge source='{}' target='{}'/>") + "</graph></graphml>"},
        {"json", fmt::format(R"({{"nodes": [{}], "links": [{}]}})", each_vertex(n, R"({{"id": {}}})", ","),
                             each_edge(edges, R"({{"source": {}, "target": {}}})", ","))},
    };
}

/// Nothing if the text is refused.
std::optional<std::set<Graph::Edge>> edges_read(const std::string& text, const Settings& settings) {
    const std::vector<Entry> entries = read_entries(kind_called("coloring"), text, settings);
    if (!entries.at(0).puzzle) return std::nullopt;
    const Graph& graph = dynamic_cast<const Coloring&>(*entries[0].puzzle).graph();
    const int first = entries[0].format == "graph6" ? 0 : 1;
    std::set<Graph::Edge> edges;
    for (const auto& [u, v] : graph.edges())
        edges.emplace(std::stoi(graph.name(u)) - first, std::stoi(graph.name(v)) - first);
    return edges;
}

/// The puzzles as they are drawn, or nothing if any part is refused.
std::optional<std::string> drawing_of(std::string_view kind, const std::string& text) {
    std::string drawn;
    for (const Entry& entry : read_entries(kind_called(kind), text)) {
        if (!entry.puzzle) return std::nullopt;
        drawn += kind_called(kind).format.writer.draw(*entry.puzzle, {});
    }
    return drawn;
}

void check_that_it_tells(std::string_view kind, const std::string& valid, const std::string& added) {
    CAPTURE(valid, added);
    const std::optional<std::string> before = drawing_of(kind, valid);
    REQUIRE(before.has_value());
    REQUIRE(drawing_of(kind, added) != before);
}

std::string regions_of(int side, Random& random) {
    std::string regions;
    const int width = side == 4 ? 2 : 3;
    for (int cell = 0; cell < side * side; ++cell)
        regions +=
            static_cast<char>('1' + cell / side / (side / width) * (side / width) + cell % side / width);
    for (int swaps = 0; swaps < 2; ++swaps) {
        const int cell = random.between(0, side * side - 2);
        std::swap(regions[cell], regions[cell + 1]);
    }
    return regions;
}

}  // namespace

TEST_CASE("each edge that is added to a file is read, or the file is refused for want of its format") {
    for (int seed = 0; seed < rounds(150); ++seed) {
        Random random(seed);
        const int count = random.between(2, 9);
        const Graph graph = random_graph(count, random.between(20, 90), random);
        EdgeList edges;
        std::set<Graph::Edge> expected;
        for (const auto& [u, v] : graph.edges()) {
            expected.emplace(u, v);
            edges.insert(edges.begin() + random.between(0, static_cast<int>(edges.size())),
                         random.percent(50) ? Graph::Edge(u, v) : Graph::Edge(v, u));
            for (const auto& [format, text] : files_of(count, edges)) {
                CAPTURE(seed, format, text);
                REQUIRE((edges_read(text, {{"format", format}}) == expected));
                REQUIRE((edges_read(text, {}).value_or(expected) == expected));
            }
        }
    }
}

TEST_CASE("a rule that is added to a Sudoku file is never passed over") {
    for (int seed = 0; seed < rounds(60); ++seed) {
        Random random(seed);
        const Grid grid = random_grid(std::array{Box{2, 2}, Box{2, 3}, Box{3, 3}}[seed % 3], 40, random);
        const int side = grid.side();
        std::string line;
        std::string rows;
        std::string map;
        const std::string regions = regions_of(side, random);
        for (int cell = 0; cell < side * side; ++cell) {
            line += grid.givens[cell] == 0 ? '.' : static_cast<char>('0' + grid.givens[cell]);
            rows += line.back() + std::string(cell % side == side - 1 ? "\n" : "");
            map += regions[cell] + std::string(cell % side == side - 1 ? "\n" : "");
        }
        check_that_it_tells("sudoku", line, fmt::format("{} {}", line, regions));
        check_that_it_tells("sudoku", line, fmt::format("{}\n{}", line, regions));
        check_that_it_tells("sudoku", rows, fmt::format("{}\n{}", rows, map));
        const std::string unheard_of = fmt::format("k{}", random.next());
        for (const auto& [name, value] :
             std::map<std::string, std::string>{{"cages", "[[3, 0, 1]]"},
                                                {"diagonal", "true"},
                                                {"regions", '"' + regions + '"'},
                                                {"antiKnight", "1"},
                                                {"variant", "\"windoku\""},
                                                {unheard_of, "[[0, 1], [1, 1]]"}}) {
            check_that_it_tells("sudoku", fmt::format(R"({{"puzzle": "{}"}})", line),
                                fmt::format(R"({{"puzzle": "{}", "{}": {}}})", line, name, value));
            const std::string cell = value.front() == '"' ? value : '"' + value + '"';
            check_that_it_tells("sudoku", fmt::format("puzzle\n{}\n", line),
                                fmt::format("puzzle,{}\n{},{}\n", name, line, cell));
        }
        for (const char* rule : {"cage 3 r1c1 r1c2", "r1c1 < r1c2", "diagonal: true"}) {
            check_that_it_tells("sudoku", rows, fmt::format("{}{}\n", rows, rule));
            check_that_it_tells("sudoku", rows, fmt::format("{}\n{}", rule, rows));
            check_that_it_tells("latin", rows, fmt::format("{}{}\n", rows, rule));
        }
        check_that_it_tells("sudoku", "[Puzzle]\n" + rows,
                            fmt::format("[Puzzle]\n{}[Regions]\n{}", rows, map));
        check_that_it_tells(
            "sudoku", fmt::format("<opensudoku><game data='{}'/></opensudoku>", line),
            fmt::format("<opensudoku><game data='{}' regions='{}'/></opensudoku>", line, regions));
    }
}

TEST_CASE("a weight, a parity or a quantifier that is added to a formula is never passed over") {
    for (int seed = 0; seed < rounds(100); ++seed) {
        Random random(seed);
        const std::string formula = random_sample("cnf", random).text;
        const std::size_t place = formula.find('\n', random.next() % formula.size()) + 1;
        for (const char* line :
             {"c p weight 1 0.3 0\n", "w 1 0.3\n", "x1 2 0\n", "x -1 2 0\n", "a 1 0\n", "e 1 0\n", "h 1 0\n"})
            check_that_it_tells("cnf", formula, std::string(formula).insert(place, line));
    }
}

}  // namespace puzzlesat::test
