#include <set>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

TEST_CASE("solve and explain say when a grid has a second solution") {
    for (const Arguments& command : {Arguments{"solve", two_solutions},
                                     {"solve", two_solutions, "--output", "svg"},
                                     {"solve", "latin", "1........"},
                                     {"solve", '1' + std::string(80, '.')},
                                     {"solve", two_solutions, "--engine", "local"}}) {
        const Outcome outcome = puzzlesat(command);
        CHECK(outcome.code == 0);
        CHECK_CONTAINS(outcome.err, "not the only");
    }
    CHECK(puzzlesat({"solve", source_path("examples/sudoku-9x9.txt")}).err.empty());
    const std::string unique =
        puzzlesat({"generate", "--count", "20", "--seed", "1", "--output", "line"}).out;
    const std::string notes =
        puzzlesat({"solve", "-"}, unique + '1' + std::string(80, '.') + '\n' + unique).err;
    CHECK(lines_of(notes).size() == 1);
    CHECK_CONTAINS(notes, "<stdin>:21:");
    CHECK(puzzlesat({"solve", two_solutions, "--output", "line"}).err.empty());
    CHECK_CONTAINS(lines_of(puzzlesat({"explain", two_solutions}).out).at(0), "several solutions");
    CHECK(json_from({"explain", two_solutions}).at(0).value("grade", Object()).is_null());
}

TEST_CASE("generate draws a fresh seed, and says how to repeat it") {
    const Outcome first = puzzlesat_in_shell(R"("$0" generate sudoku)");
    CHECK(first.out != puzzlesat_in_shell(R"("$0" generate sudoku)").out);
    const std::size_t start = first.err.find("--seed ") + 7;
    const std::string seed = first.err.substr(start, first.err.find(' ', start) - start);
    const Outcome again = puzzlesat({"generate", "sudoku", "--seed", seed});
    CHECK(again.out == first.out);
    CHECK(again.err.empty());
}

TEST_CASE("one run holds no unique puzzle twice") {
    const auto lines = lines_of(puzzlesat({"generate", "sudoku", "--box", "2x2", "--count", "2000", "--seed",
                                           "0", "--output", "line"})
                                    .out);
    CHECK(std::set(lines.begin(), lines.end()).size() == 2000);
    const Outcome exhausted =
        puzzlesat({"generate", "latin", "2", "--count", "50", "--seed", "0", "--output", "line"});
    CHECK(exhausted.code == 3);
    CHECK(lines_of(exhausted.out).size() == 8);
}

TEST_CASE("the choice of at-most-one acts on a sum of 0/1 variables") {
    std::string model;
    for (int i = 1; i <= 8; ++i) model += fmt::format("var 0..1: x{}:: output_var;\n", i);
    model += "constraint int_lin_le([1,1,1,1,1,1,1,1],[x1,x2,x3,x4,x5,x6,x7,x8],1);\nsolve satisfy;\n";
    std::set<std::string> headers;
    for (const char* amo : {"pairwise", "sequential"}) {
        const std::string formula = puzzlesat({"encode", "-", "--amo", amo}, model).out;
        headers.insert(lines_of(formula.substr(formula.find("\np cnf ") + 1)).at(0));
        CHECK(json_from({"count", "-", "--amo", amo}, model).at(0)["count"] == 9);
    }
    CHECK(headers.size() == 2);
}

TEST_CASE("a named walk or heuristic does the work itself") {
    CHECK(json_from({"solve", two_solutions, "--walk", "min-conflicts"}).at(0)["config"]["presolve"] ==
          "none");
    const Scratch scratch;
    const std::string map = "WA NT\nWA SA\nNT SA\nNT Q\nSA Q\n";
    const Object solved = json_from({"solve", "coloring", "-", "--colors", "3", "--var-order", "mrv",
                                     "--inference", "fc", "--trace", scratch.path("t.dot")},
                                    map)
                              .at(0);
    CHECK(solved["stats"]["nodes"] == 4);
    CHECK(solved["vertices"] == Object{"WA", "NT", "SA", "Q"});
    CHECK_CONTAINS(read_file(scratch.path("t.dot")), "WA = 1");
    CHECK_CONTAINS(puzzlesat({"explain", "coloring", "-", "--colors", "2"}, map).out, "SA");
    CHECK_CONTAINS(json_from({"explain", "coloring", "-", "--colors", "2"}, map).at(0)["conflict"].dump(),
                   "SA");
}

TEST_CASE("AC-3 alone refutes a queen in the corner of 4 rows, as in the textbook") {
    const Object record =
        json_from({"solve", "queens", "-", "--inference", "ac3"}, "Q...\n....\n....\n....\n").at(0);
    CHECK(record["status"] == "unsatisfiable");
    CHECK(record["stats"]["nodes"] == 0);
}

TEST_CASE("words are compared by Unicode case folding") {
    const auto status = [](const char* text) {
        return json_from({"solve", "wordsearch", "-"}, text).at(0)["status"];
    };
    CHECK(status("STRASSE\n\nstraße\n") == "solved");
    CHECK(status("STRAẞE\n\nstrasse\n") == "solved");
    CHECK(status("ΟΔΟΣ\n\nοδος\n") == "solved");
    CHECK(status("STRASE\n\nstraße\n") == "unsatisfiable");
    CHECK(status("AßE\n\nas\n") == "unsatisfiable");
}

}  // namespace puzzlesat::test
