#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

/// "VERTICES EDGES COLOURS" for each graph in a file of this name, or else the error.
std::string colouring_of(const std::string& name, const std::string& text, Arguments more = {}) {
    Scratch scratch;
    more.insert(more.begin(), {"solve", "coloring", scratch.write(name, text), "--output", "json"});
    const Outcome solved = puzzlesat(more);
    if (solved.code == 2) return solved.err;
    more[0] = "show";
    const std::vector<Object> shown = objects_in(puzzlesat(more).out);
    const std::vector<Object> answers = objects_in(solved.out);
    std::string result;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        result += fmt::format("{}{} {} {}", i > 0 ? ", " : "", shown[i]["vertices"].size(),
                              shown[i]["edges"].size(), answers.at(i).value("objective", Object()).dump());
    }
    return result;
}

constexpr const char* a_triangle = "3 3 3";

}  // namespace

TEST_CASE("each format of graphs gives its graph") {
    CHECK(colouring_of("k4.graph", "4 6\n2 3 4\n1 3 4\n1 2 4\n1 2 3\n") == "4 6 4");
    CHECK(colouring_of("ring.graph", "5 5\n2 5\n1 3\n2 4\n3 5\n4 1\n") == "5 5 3");
    CHECK(colouring_of("lone.graph", "% weights\n3 1 011\n7 3 9\n7\n7 1 9\n") == "3 1 2");
    CHECK(colouring_of("k4.g6", "C~\n") == "4 6 4");
    CHECK(colouring_of("two.g6", ">>graph6<<C~\nBw\n") == "4 6 4, 3 3 3");
    CHECK(colouring_of("s.s6", ":Fa@x^\n") == "7 4 3");
    CHECK(colouring_of("t.gr", "c PACE\np tw 4 3\n1 2\n2 3\n1 3\n") == "4 3 3");
    CHECK(colouring_of("t.gml",
                       "graph [\nnode [ id 1 ]\nnode [ id 2 ]\nnode [ id 3 ]\nedge [ source 1 target 2 ]\n"
                       "edge [ source 2 target 3 ]\nedge [ source 1 target 3 ]\n]\n") == a_triangle);
    CHECK(colouring_of("p.mtx", "%%MatrixMarket matrix coordinate pattern symmetric\n4 4 2\n2 1\n3 2\n") ==
          "4 2 2");
    CHECK(colouring_of("t.adjlist", "a b c\nb c\nc\n") == a_triangle);
    CHECK(colouring_of("t.txt", "a b c\nb c\nc\n") == a_triangle);
}

TEST_CASE("a graph's extension or content gives the kind") {
    Scratch scratch;
    for (const auto& [name, text] : {std::pair{"k4.graph", "4 6\n2 3 4\n1 3 4\n1 2 4\n1 2 3\n"},
                                     {"k4.g6", "C~\n"},
                                     {"k4.adjlist", "a b c d\nb c d\nc d\nd\n"},
                                     {"k4.edges", "a b\na c\na d\nb c\nb d\nc d\n"},
                                     {"k4", "graph { a -- {b c d}; b -- c -- d -- b }\n"}}) {
        CAPTURE(name);
        CHECK(json_from({"solve", scratch.write(name, text)}).at(0)["objective"] == 4);
    }
}

TEST_CASE("a file that fits two formats of graphs draws a message that names both") {
    const std::string ring = "5 4\n1 2\n2 3\n3 4\n5 1\n";
    CHECK(colouring_of("c5.edges", ring) == "5 5 3");
    CHECK_CONTAINS(colouring_of("c5.txt", ring), "--format counted for the one, or --format edges");
    CHECK(colouring_of("c5.txt", ring, {"--format", "edges"}) == "5 5 3");
    CHECK(colouring_of("c5.txt", ring, {"--format", "counted"}) == "5 4 2");
    CHECK_CONTAINS(colouring_of("ring.txt", "5 5\n2 5\n1 3\n2 4\n3 5\n4 1\n"),
                   "--format metis or --format edges");
    CHECK_CONTAINS(colouring_of("t.txt", "1 2 3\n2 3\n3\n4 1 2\n"), "--format edges or --format adjlist");
}

TEST_CASE("a loop means no colouring, but for the formats whose custom it is to drop it") {
    const Outcome looped = puzzlesat({"solve", "coloring", "-"}, "a b\nb b\n");
    CHECK(looped.code == 1);
    CHECK_CONTAINS(looped.out + looped.err, "loop");
    CHECK(json_from({"count", "coloring", "-", "--colors", "3"}, "a b\nb b\n").at(0)["count"] == 0);
    CHECK(colouring_of("loop.edges", "a b\nb b\n", {"--ignore-loops"}) == "2 1 2");
    CHECK(colouring_of("loop.dot", "graph { a -- b -- b }") == "2 2 null");
    CHECK(colouring_of("loop.col", "p edge 2 2\ne 1 2\ne 2 2\n") == "2 1 2");
    CHECK(colouring_of("loop.mtx", "%%MatrixMarket matrix coordinate real general\n2 2 2\n1 2 .5\n2 2 1\n") ==
          "2 1 2");
}

TEST_CASE("no edge is lost as a header or a comment, and no header becomes an edge") {
    CHECK(colouring_of("t.csv", "source,target\n#1,#2\n#2,b\nb,#1\n") == a_triangle);
    CHECK_CONTAINS(colouring_of("t.csv", "Exam 1,Exam 2\nMath,Art\nArt,Law\n"), "may be a header");
    CHECK(colouring_of("t.csv", "id,source,target\n1,a,b\n2,b,c\n") == "3 2 2");
    CHECK(colouring_of("t.csv", "Clashes;;\n;;\nFROM;TO;\na;b;\n;;\nb;c;\n") == "3 2 2");
}

TEST_CASE("no edge is lost in an index, a further column or a list in one field") {
    CHECK(colouring_of("t.csv", ",0,1\n0,1,2\n1,2,3\n2,3,1\n") == a_triangle);
    CHECK(colouring_of("t.csv", ",source,target\n0,1,2\n1,2,3\n2,3,1\n") == a_triangle);
    CHECK_CONTAINS(colouring_of("t.csv", ",a,b\n0,1,2\n1,2,3\n2,3,1\n"), "a table with an index");
    CHECK_CONTAINS(colouring_of("t.csv", "source,target,target2\na,b,c\nb,c,\n"), "'target2'");
    CHECK_CONTAINS(colouring_of("t.tsv", "1\t2 3\n2\t1 3\n3\t1 2\n"), "a list of neighbours");
    CHECK_CONTAINS(colouring_of("t.csv", "a,\"b,c\"\nb,\"a,c\"\nc,\"a,b\"\n"), "a list of neighbours");
    CHECK_CONTAINS(colouring_of("t.txt", "%a b\nb c\nc %a\n"), "t.txt:1:");
    CHECK_CONTAINS(colouring_of("c4.edges", "4 4\n1 2\n2 3\n3 4\n4 1\n"), "--format counted");
}

TEST_CASE("one name in two spellings is one vertex, or draws a message") {
    CHECK(colouring_of("t.csv", "Caf\u00e9,a\na,b\nb,Cafe\u0301\n") == a_triangle);
    CHECK(colouring_of("t.csv", "1,2\n2,3\n3.0,1\n") == a_triangle);
    CHECK_CONTAINS(colouring_of("t.csv", "Art,Law\nLaw,Math\nMath,art\n"), "'art'");
    CHECK(json_from({"show", "coloring", "-"}, "M\xfcnchen,K\xf6ln\r\n").at(0)["vertices"] ==
          Object{"München", "Köln"});
}

TEST_CASE("DOT is read by its whole grammar") {
    for (const char* text :
         {"graph { a -- b, c; b -- c }", "graph { a -- {b c}; b:n -- c:s }",
          "/*\n * Triangle\n */\ngraph {\na--b\nb--c\na--c\n}\n",
          R"(STRICT DiGraph "G" { rankdir=LR; node [a=b][c=d]; a -> b -> c -> a [label=<<b>x -- y</b>>] })",
          "# 1 \"t.dot\"\ngraph { \"a\" + \"b\" -- subgraph s { c; d } // a -- e\n \"\\\nc\" -- d }"}) {
        CAPTURE(text);
        CHECK(colouring_of("t.dot", text) == a_triangle);
    }
    CHECK_CONTAINS(colouring_of("t.dot", "graph {\na -- \n}"), "t.dot:3:");
    if (!have_program("dot")) return;
    const Outcome laid_out =
        run({"dot", "-Tdot"}, R"(graph { subgraph cluster_x { a [label="x\ny"] } a -- b -- c -- a })");
    CHECK(colouring_of("t.txt", laid_out.out) == a_triangle);
}

TEST_CASE("a graph that is cut short or that its format cannot mean is refused") {
    CHECK_CONTAINS(colouring_of("t.graph", "3 3\n2 3\n1 3\n"), "t.graph");
    CHECK_CONTAINS(colouring_of("t.mtx", "%%MatrixMarket matrix coordinate pattern general\n3 3 2\n1 2\n"),
                   "t.mtx");
    CHECK_CONTAINS(colouring_of("t.g6", "E~\n"), "t.g6:1:");
    CHECK_CONTAINS(colouring_of("t.gml", "graph [ node [ id 1 ] edge [ source 1 target 2 ] ]"), "no node");
    CHECK_CONTAINS(colouring_of("t.graphml", "<graphml><graph><node id='a'/><hyperedge/></graph></graphml>"),
                   "hyperedge");
    CHECK_CONTAINS(colouring_of("t.adjlist", "0 1\n2 {}\n2 0\n"), "multiline");
    CHECK_CONTAINS(colouring_of("t.net", "*Vertices 2\n*Edges\n1 2\n"), "Pajek");
}

TEST_CASE("names with an equals sign are not taken for a solver's log") {
    const Outcome outcome = puzzlesat({"solve", "coloring", "-"}, "CN=al CN=bo\nCN=bo CN=cy\nCN=cy CN=al\n");
    CHECK_CONTAINS(outcome.out, "3 colours, optimal");
}

}  // namespace puzzlesat::test
