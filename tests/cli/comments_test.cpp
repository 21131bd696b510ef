#include <tuple>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

namespace {

Outcome shown(const std::string& kind, const std::string& text) {
    return puzzlesat({"show", kind, "-", "--output", "line"}, text);
}

/// The kind, a file, and another that states the same.
using Equals = std::vector<std::tuple<std::string, std::string, std::string>>;

void check_equal(const Equals& equals) {
    for (const auto& [kind, text, plain] : equals) {
        CAPTURE(text);
        const Outcome outcome = shown(kind, text);
        CHECK(outcome.code == 0);
        CHECK(outcome.out == shown(kind, plain).out);
    }
}

}  // namespace

TEST_CASE("a slash within a comment starts no line") {
    const std::string opb = "+1 x1 >= 2 ;\n";
    check_equal({
        {"opb", "* #variable= 1 #constraint= 1\n* the ratio x1 / x2\n" + opb, opb},
        {"opb", "* profit / weight\n" + opb + opb, opb + opb},
        {"opb", "+1 x1 >= 2 ; * x1 / x2\n" + opb, opb + opb},
        {"coloring", "a b\nb c # km / h\n", "a b\nb c\n"},
        {"coloring", "b c # km / h\na b\n", "b c\na b\n"},
        {"coloring", "a b / # first / b c\n", "a b\nb c\n"},
        {"coloring", "Canada USA / USA Mexico\n", "Canada USA\nUSA Mexico\n"},
        {"latin", "1 . // was 2 / 3\n. .\n", "1 .\n. .\n"},
        {"cnf", "p cnf 2 1\nComment: ratio 1 / 2\n-2 0\n", "p cnf 2 1\n-2 0\n"},
        {"cnf", "p cnf 2 2\n1 0 c ratio 1 / 2\n-2 0\n", "p cnf 2 2\n1 0\n-2 0\n"},
        {"wcnf", "h 1 0 c ratio 1 / 2\n3 -2 0\n", "h 1 0\n3 -2 0\n"},
        {"wordsearch", "a # b / c d e / f g h / words: ac\n", "a # b\nc d e\nf g h\nwords: ac\n"},
    });
    CHECK(lines_of(shown("queens", "8 # was 6 / 4\n").out).size() == 1);
    CHECK(shown("coloring", "a b / b c # km / h\n").code == 2);
}

TEST_CASE("braces hold an edge's data or a vertex's neighbours") {
    const std::string triangle = "1 2\n1 3\n2 3\n";
    check_equal({{"coloring", "1: {2, 3}\n2: {1, 3}\n3: {}\n", triangle},
                 {"coloring", "1 2 {}\n1 3 {'weight': 2}\n{2 3}\n", triangle}});
    for (const char* text : {"a -> {b c}\n", "a {b}\nb c\n", "1: {2: {}, 3: {}}\n", "a {'b': 1}\nb c\n"}) {
        CAPTURE(text);
        CHECK(shown("coloring", text).code == 2);
    }
}

TEST_CASE("a comment parts puzzles only where it is surely a title") {
    const Outcome outcome = shown("wcnf", "c puzzle rules\nh 1 2 0\nc puzzle costs\n3 -1 0\n4 -2 0\n");
    CHECK(outcome.code == 2);
    CHECK_CONTAINS(outcome.err, ":3: 'c puzzle costs' may start another puzzle");
    CHECK(shown("coloring", "# puzzle 12, top\na b\nb c\n# puzzle 12, foot\nc a\n").code == 2);
    CHECK(lines_of(shown("coloring", "# puzzle 1\na b\n# puzzle 2\nc a\n").out).size() == 2);
    for (const auto& [kind, puzzle] : {std::pair("coloring", "a b / b c"),
                                       {"wcnf", "h 1 0 / 2 -1 0"},
                                       {"opb", "+1 x1 >= 1 ; / +1 x2 >= 0 ;"}}) {
        CAPTURE(kind);
        CHECK(lines_of(shown(kind, puzzlesat({"show", kind, puzzle, puzzle}).out).out).size() == 2);
    }
}

TEST_CASE("a rule is not lost after two slashes or in words like QQWing's") {
    const std::string grid = two_solutions;
    CHECK(shown("sudoku", grid + " // diagonal\n").code == 2);
    CHECK(shown("sudoku", "There are no repeated digits on the main diagonal.\n" + grid + '\n').code == 2);
    check_equal({{"sudoku", grid + " // Monday\n", grid},
                 {"sudoku", grid + "\nThere are 2 solutions to the puzzle.\n", grid}});
}

}  // namespace puzzlesat::test
