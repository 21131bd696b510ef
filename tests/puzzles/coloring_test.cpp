#include "puzzles/graph/coloring.hpp"

#include <algorithm>

#include "engines/search.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/random_puzzles.hpp"

namespace puzzlesat::test {

namespace {

/// The neighbour lists on one line, and then any warnings or the error.
std::string reading_of(const std::string& text) {
    const std::vector<Entry> entries = read_entries(*find_kind("coloring"), text);
    if (!entries.at(0).puzzle) return entries[0].error;
    Picture picture;
    picture.form = Form::line;
    std::string result = find_kind("coloring")->format.writer.draw(*entries[0].puzzle, picture);
    result.pop_back();
    for (const std::string& warning : entries[0].warnings) result += "; " + warning.substr(0, 14);
    return result;
}

}  // namespace

TEST_CASE(
    "with its bounds and symmetry breaking the search finds the least number that a plain model allows") {
    int improved = 0;
    int refuted = 0;
    for (int seed = 0; seed < 80; ++seed) {
        Random random(seed);
        const Graph graph = random_graph(random.between(12, 24), random.between(25, 55), random);
        const Coloring puzzle(graph, std::nullopt);
        const std::vector<int> clique = find_clique(graph);
        for (const int v : clique) {
            for (const int u : clique)
                REQUIRE((u == v || std::ranges::binary_search(graph.neighbours(v), u)));
        }
        const Assignment greedy = as_assignment(colour_by_saturation(graph));
        REQUIRE_FALSE(puzzle.broken_rule(greedy).has_value());

        const auto cost = [&](Assignment values) {
            values.resize(graph.vertex_count());
            REQUIRE_FALSE(puzzle.broken_rule(values).has_value());
            return puzzle.cost(values);
        };
        const Config config = config_of(seed % 2 == 0 ? "--engine sat" : "--engine backtrack");
        const auto least = static_cast<int>(
            minimise(puzzle.model({Use::solve}), cost(greedy), config, {}, cost).objective.value());
        CAPTURE(seed);
        REQUIRE(find_first(Coloring(graph, least - 1).model({Use::count}), config_of("--presolve none"))
                    .solutions.empty());
        improved += least < cost(greedy) ? 1 : 0;
        refuted += least > std::ssize(clique) ? 1 : 0;
    }
    CHECK(improved > 3);
    CHECK(refuted > 3);
}

TEST_CASE("graphs are read with their quirks") {
    CHECK(reading_of("c x / y\r\np edges  3 4 \r\n\r\ne 1 2\r\ne 2 1\r\ne 3 2\r\ne 2 3") ==
          "1: 2 / 2: 3 / 3:");
    CHECK(reading_of("p edge 2 2\ne 1 2\ne 2 2\n") == "1: 2 / 2:; dropped 1 loop");
    CHECK(reading_of("p band 2 1\nn 1 5\ne 1 2 7\n") == "1: 2 / 2:; weights and ot");
    CHECK(reading_of("c d\np e\ne -- c\nlone\n") == "c: d e / d: / p: e / e: / lone:");
    CHECK(reading_of("Source,Target\nNew York,AC / DC\n") == R"("New York": "AC / DC" / "AC / DC":)");
    CHECK(reading_of("10 2 0.5\n2 0\n") == "0: 2 / 2: 10 / 10:; weights and ot");
    CHECK(reading_of("sep=,\nTarget,Source\na,b\n") == "a: b / b:");
    CHECK(reading_of("Roads of the town\nfrom,to\na,b\n") == "a: b / b:; what stands ab");
    CHECK(reading_of("from,to,road\na,b,High Street\n") == "a: b / b:; weights and ot");
    CHECK(reading_of("from,to,note\n3,-,a: b\n") == "3: - / -:");
    CHECK(reading_of("from,to\n2,1\n1,2\n") == "1: 2 / 2:");
    CHECK(reading_of("node2 node1\nnode1 x\n") == "node2: node1 / node1: x / x:");
    CHECK(reading_of("graph { 5 -- 4; 3 }\n") == "3: / 4: 5 / 5:");
    CHECK(reading_of("a to\nfrom to\n") == "a: to / to: from / from:");
    for (const char* triangle : {"a b {'weight': 1}\nb c {}\nc a {}\n", "a b;\nb c;\nc a; # x\n",
                                 "(a,b),\n(b, c),\n(c,a)\n", "a: [b, c]\nb: c\n"}) {
        CHECK(reading_of(triangle) == "a: b c / b: c / c:");
    }
    CHECK(reading_of("V: New York\nM: V, New York\n") == R"(V: M "New York" / M: "New York" / "New York":)");
}

TEST_CASE("a bad graph is refused with its line") {
    CHECK_CONTAINS(reading_of("p edge 2 1\ne 1 3\n"), "in:2: there is no vertex 3");
    CHECK_CONTAINS(reading_of("p edge 2 1\ne 1\n"), "in:2: expected an edge");
    CHECK_CONTAINS(reading_of("c\ne 1 2\n"), "in:2: the line 'p edge");
    CHECK_CONTAINS(reading_of("p edge 99999999999 1\n"), "in:1: a graph has from 1");
    CHECK_CONTAINS(reading_of("a b\nNew York Boston\n"), "in:2: expected two vertices");
    CHECK_CONTAINS(reading_of("a \"b\n"), "in:1: the quotes");
    CHECK_CONTAINS(reading_of("a b\t1\n"), "in:1: a space could be");
    CHECK_CONTAINS(reading_of("0 1 1\n1 0 1\n1 1 0\n"), "adjacency matrix");
    CHECK_CONTAINS(reading_of("p col 3 3\ne 1 2\n"), "the header promises 3 edges");
    CHECK_CONTAINS(reading_of("Land,Neighbour\na,b\nb,c\n"), "in:1: the first row may be a header");
    CHECK_CONTAINS(reading_of("4 2\n0 1\n1 2\n"), "--format counted");
    CHECK_CONTAINS(reading_of("# nothing\n"), "no graph");
}

}  // namespace puzzlesat::test
