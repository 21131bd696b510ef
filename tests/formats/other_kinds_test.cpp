// Slips and limits in the files of the kinds that are no grids.

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/repeated.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

/// The first puzzle as it is drawn, or its error.
std::string first_reading(std::string_view kind, const std::string& text) {
    const std::vector<Entry> entries = read_entries(*find_kind(kind), text);
    const Entry& entry = entries.at(0);
    return entry.puzzle ? find_kind(kind)->format.writer.draw(*entry.puzzle, {}) : entry.error;
}

}  // namespace

TEST_CASE("a slip in a graph, a formula or a sheet is read as it was meant, or named") {
    std::string nodes;
    for (int node = 0; node <= 10'000; ++node) nodes += fmt::format("{} ", node);
    const std::vector<std::array<std::string, 3>> cases{
        {"coloring", "graph { a \u2013 b }", "in:1: '\u2013' has a typographic dash or arrow"},
        {"coloring", "graph { a\u2192b }", "typographic dash or arrow"},
        {"coloring", "graph { \"a\u2013b\" -- \u00e9 }", "vertices: 2, edges: 1"},
        {"coloring", "graph [ node [ id 1 ] link [ source 1 target 1 ] ]",
         "'link' has a source and a target"},
        {"coloring", "<graphml><graph><node/></graph></graphml>", "in:1: the node has no 'id'"},
        {"coloring", R"({"nodes": [{"id": "a\nb"}], "links": []})", "\na\\x0ab"},
        {"coloring", "p edge 5 100000001\n", "in:1: a graph may list at most 100000000 edges"},
        {"coloring", fmt::format("graph {{ {{{0}}} -- {{{0}}} }}", nodes), "at most 100000000 edges"},
        {"opb", "* #variable= 2 #constraint= 4\nx1 = 1;\nx2 = 1;\n", "#constraint= 2"},
        {"opb", "* #variable= 2 #constraint= 3\nx1 = 1;\nx2 = 1;\n", "promises 3 constraints"},
        {"opb", "* #variable= 2 #constraint= 4 #equal= 4\nx1 = 1;\nx2 = 1;\n", "promises 4 constraints"},
        {"opb", "* #variable= 4, #constraint= 1,\nx1 >= 1;\n", "#variable= 4"},
        {"cnf", "p cnf 3 1\n1 2 0\nc ind 1,2,0\n", "in:3: expected a whole number"},
        {"cnf", "p cnf 1 1\n1 0\n1 0\n1 0\n", "in:3: the header promises 1 clause"},
        {"wcnf", "p wcnf 1 1\n1 1 0\n1 1 0\n1 1 0\n", "in:3: the header promises 1 clause"},
        {"wcnf", "p wcnf 1 100000001\n", "in:1: the limit is 100000000 clauses"},
        {"magic", repeated(",\n", 1'000'001), "in:1: a board, or the gap below it, may have at most"},
        {"wordsearch", repeated("A B C D E F G H\n", 20'000), "the limit is 40000 cells"},
    };
    for (const auto& [kind, text, part] : cases) CHECK_CONTAINS(first_reading(kind, text), part);
}

}  // namespace puzzlesat::test
