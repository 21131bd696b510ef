#include <filesystem>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/repeated.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* empty_rows = "[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]";

/// Every command refuses the file, prints no result, and says this.
void check_refusal(const std::string& name, const std::string& text, const std::string& cause) {
    Scratch scratch;
    const std::string file = scratch.write(name, text);
    for (const Arguments& command : {Arguments{"solve", file},
                                     {"count", file},
                                     {"encode", file},
                                     {"explain", file},
                                     {"verify", file, "1234341221434321"}}) {
        CAPTURE(command[0], text);
        const Outcome outcome = puzzlesat(command);
        CHECK(outcome.code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, name);
        CHECK_CONTAINS(outcome.err, cause);
    }
}

Object shown_cells(const std::string& kind, const std::string& text, const char* field) {
    CAPTURE(text);
    const std::vector<Object> shown = json_from({"show", kind, "-"}, text);
    REQUIRE(shown.size() == 1);
    return shown[0].at(field);
}

}  // namespace

TEST_CASE("a rule that is not understood is refused by name") {
    check_refusal("k.json", fmt::format(R"({{"grid": {}, "snakes": [[0, 1]]}})", empty_rows), "'snakes'");
    check_refusal("k.json", fmt::format(R"({{"grid": {}, "toroidal": true}})", empty_rows), "'toroidal'");
    check_refusal("j.txt", "1............... 1112122233333344\n", "regions");
    check_refusal("j.csv", "puzzle,regions\n1...............,1112122233333344\n", "'regions'");
    check_refusal("x.xml", "<opensudoku><game data='1000000000000000' type='argyle'/></opensudoku>",
                  "argyle");
    check_refusal("two.csv", "easy,hard\n.2.4.4.221434321,1...............\n", "'hard'");
}

TEST_CASE("a variant that only a title or a comment or a description hints at is refused") {
    const std::string line = "1...............";
    const std::string rows = "1...\n....\n....\n....\n";
    for (const std::string title : {"Hyper Sudoku 12", "Daily Jigsaw Sudoku, 3 Jan", "Center dot sudoku"}) {
        check_refusal("t.txt", fmt::format("{}\n{}", title, rows), title);
        check_refusal("t.txt", fmt::format("{} # {}\n", line, title), title);
        check_refusal("t.json", fmt::format(R"({{"title": "{}", "puzzle": "{}"}})", title, line), title);
    }
    check_refusal("t.sdk", "#D Sudoku X\n[Puzzle]\n" + rows, "Sudoku X");
    check_refusal("t.txt", "Latin square\n" + rows, "the kind latin");
    check_refusal("t.txt", line + " eoeoeoeo........\n", "marks");
    check_refusal("t.csv", fmt::format("puzzle,notes\n{},Digits differ on the diagonals\n", line), "'notes'");
    for (const char* title :
         {"Killer", "Skyscraper", "# 0400: Skyscraper", "# diagonal variant", "Diagonal thinking",
          "# with diagonal symmetry", "# puzzle windoku:1", "by A. Knight"})
        CHECK(puzzlesat({"count", "-"}, fmt::format("{}\n{}", title, rows)).out == "72 solutions\n");
    CHECK_CONTAINS(puzzlesat({"solve", "magic", "-"}, "Magic sum 18\n. . .\n. . .\n. . .\n").err,
                   "states a rule");
    CHECK(puzzlesat({"solve", "magic", "-"}, "Magic sum 15\n. . .\n. . .\n. . .\n").code == 0);
}

TEST_CASE("metadata and rules that are off are passed over") {
    const auto count = [](const std::string& text, Arguments more = {}) {
        more.insert(more.begin(), {"count", "sudoku", "-"});
        return json_from(more, text).at(0).value("count", -1);
    };
    CHECK(
        count(fmt::format(
            R"({{"id": 7, "title": "Killer week", "rating": 1.5, "grid": {}, "diagonal": false, "cages": []}})",
            empty_rows)) == 288);
    CHECK(count("id,puzzle,solution,difficulty\n1,.2.4.4.221434321,1234341221434321,easy\n") == 2);
    CHECK(count(fmt::format(R"({{"grid": {}, "path": [[0, 1]]}})", empty_rows), {"--metadata", "path"}) ==
          288);
    CHECK(count("<opensudoku><puzzle>.2.4.4.2<!-- half -->21434321</puzzle></opensudoku>") == 2);
}

TEST_CASE("the dialects of CNF are refused by name") {
    check_refusal("s.wbo", "* #variable= 1 #constraint= 1 #soft= 1\nsoft: 5;\n[2] +1 x1 >= 1;\n", "WBO");
    check_refusal("c2d.cnf", "c weights 0.3 0.7 0.5 0.5\np cnf 2 1\n1 2 0\n", "weights");
    check_refusal("q.qdimacs", "p cnf 2 1\na 1 0\ne 2 0\n1 2 0\n", "quantifiers");
    CHECK(json_from({"count", "-"}, "p cnf 2 1\n1 2 0 c note\n").at(0)["count"] == 3);
    CHECK(json_from({"count", "-"}, "C a title\np cnf 3 1\nc p SHOW 1 0\nx1 2 3 0\n").at(0)["count"] == 2);
}

TEST_CASE("a refusal says what the file seems to be") {
    check_refusal("a.txt", "Math,Art\nArt,Law\n", "a list of edges");
    check_refusal("a.txt", ".Q..\n....\n....\n....\n", "queens");
    check_refusal("a.txt", "8 . 6\n. 5 .\n. . .\n", "magic");
    check_refusal("a.txt", "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA\n", "f-puzzles");
    CHECK_CONTAINS(puzzlesat({"solve", "coloring", "-"}, ".Cage~3~R1C1~R1C2\n").err, "variant Sudoku");
}

TEST_CASE("queens, magic squares and word grids read as spreadsheets save them") {
    const std::vector<Object> boards =
        json_from({"solve", "queens", "-"}, "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 0 0\n");
    REQUIRE(boards.size() == 1);
    CHECK(boards[0]["solution"] == Object{2, 4, 1, 3});
    for (const std::string separator : {",", ";", "\t"}) {
        const auto saved = [&](std::string_view rows) {
            std::string text = "Gr\xfc\xdf Gott";
            for (const char c : rows) text += c == ',' ? separator : c == '\n' ? "\r\n" : std::string(1, c);
            return text;
        };
        CHECK(shown_cells("queens", saved(",,,\n,Q,,\n,,,\n,,,\n,,,\n"), "placed") ==
              shown_cells("queens", ".Q..\n....\n....\n....\n", "placed"));
        CHECK(shown_cells("magic", saved(",,\n,,\n8,,6\n,5,\n4,,\n"), "cells") ==
              Object{8, 0, 6, 0, 5, 0, 4, 0, 0});
        CHECK(shown_cells("wordsearch", saved(",,\n,,\nC,A,T\n\xc4,O,X\n,,\nCAT,,\n"), "letters") ==
              shown_cells("wordsearch", "CAT\nÄOX\n\nCAT\n", "letters"));
    }
    CHECK(shown_cells("queens", ",Q,,\n,,,\n,,,\n,,,\n", "placed") ==
          shown_cells("queens", ".Q..\n....\n....\n....\n", "placed"));
}

TEST_CASE("a sheet's faults are named, and neither labels nor a blank line change it") {
    CHECK(shown_cells("magic", "0,1,2\n8,,\n,5,\n,,\n", "cells") == Object{8, 0, 0, 0, 5, 0, 0, 0, 0});
    CHECK_CONTAINS(puzzlesat({"show", "magic", "-"}, "1,2,3\n8,,\n,5,\n,,\n").err, "numbers the columns");
    CHECK(shown_cells("wordsearch", ",A,B,C\n1,C,A,T\n2,D,O,G\n\nBAT\n", "letters").size() == 6);
    CHECK(shown_cells("magic", "16,,,13\n\n,10,11,\n9,,,12\n,15,14,\n", "cells").size() == 16);
    CHECK_CONTAINS(puzzlesat({"show", "magic", "-"}, "about 8,,6\n,5,\n4,,\n").err,
                   "<stdin>:1: expected a whole number");
    CHECK_CONTAINS(puzzlesat({"show", "queens", "-"}, ",Q,,,\n,,,,\n,,,,\n,,,,\n").err,
                   "a separator too many");
}

TEST_CASE("a batch of FlatZinc has FlatZinc's comments, and reads back with those or with plain ones") {
    const std::string model = "var 1..2: x;\nsolve satisfy;\n";
    const std::string batch = puzzlesat({"show", "flatzinc", "-"}, repeated("# puzzle a\n" + model, 2)).out;
    CHECK((batch.starts_with('%') && batch.find('#') == std::string::npos));
    CHECK(json_from({"show", "-"}, batch).size() == 2);
    CHECK(json_from({"show", "-"}, repeated("% puzzle by Ann\n", 2) + model).size() == 1);
}

TEST_CASE("a gzip file may be padded with zeros") {
    CHECK(puzzlesat_in_shell(R"((gzip; head -c 700 /dev/zero) | "$0" count -)", two_solutions).out ==
          "2 solutions\n");
}

}  // namespace puzzlesat::test
