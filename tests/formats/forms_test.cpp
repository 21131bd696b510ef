#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* puzzle_4x4 = ".2.4.4.221434321";
constexpr const char* puzzle_9x9 =
    "1.3.5.7.9.5.7.9.2.7.9.2.4.6.3.5.7.9.5.7.9.2.4.9.2.4.6.3.5.7.9.2.7.9.2.4.9.2.4.6.8";
constexpr const char* solution_9x9 =
    "123456789456789123789123456234567891567891234891234567345678912678912345912345678";

/// The format and the text.
std::vector<std::pair<std::string, std::string>> form_samples() {
    return {
        {"json", "[[0,2,0,4],[0,4,0,2],[2,1,4,3],[4,3,2,1]]"},
        {"json",
         "[\n [null, 2, null, 4],\n [null, 4, null, 2], // a comment\n [2.0, 1, 4, 3],\n [4, 3, 2, 1]\n]\n"},
        {"json", R"({"0":[["","2","","4"],["","4","","2"],["2","1","4","3"],["4","3","2","1"]]})"},
        {"json", R"({"id":1700000000000000,"tags":["easy","small"],"Puzzle":".2.4.4.221434321"})"},
        {"json", R"({"solution":"1234341221434321","board":[".2.4",".4.2","2143","4321"]})"},
        {"json",
         R"({"a":{"b":[{"value":[0,2,0,4,0,4,0,2,2,1,4,3,4,3,2,1],"solution":"1234341221434321"}]}})"},
        {"json", R"({"puzzle":7,"grid":".2.4\n.4.2\n2143\n4321"})"},
        {"json", "[['', 2, '', 4],\n ['', 4, '', 2],\n [2, 1, 4, 3],\n [4, 3, 2, 1],\n]"},
        {"json", "[[0 2 0 4]\n [0 4 0 2]\n [2 1 4 3]\n [4 3 2 1]]"},
        {"xml",
         "<?xml version='1.0'?>\n<opensudoku><name>1234</name>\n<game "
         "data='0204040221434321'/></opensudoku>"},
        {"xml", "<set><item clues='12'><puzzle>\n.2.4\n.4.2\n2143\n4321\n</puzzle></item></set>"},
        {"sdk",
         "#AAuthor "
         "1\n[Options]\nColours=0\n[Puzzle]\n.2.4\n.4.2\n2143\n4321\n[State]\n12.4\n.4.2\n2143\n4321\n"},
        {"dzn", "% 1 2\nx = array2d(1..n, 1..n, [ _,2,_,4, % 3\n_,4,_,2,2,1,4,3,\n4,3,2,1,]);\nn = 4;"},
        {"dzn",
         "/* a\n1 */ S = 2;\nstart =\n[| 0, 2, <>, 4\n | 0, 4, 0, 2,\n | 2, 1, 4, 3\n | 4, 3, 2, 1 |]"},
        {"csv", "My puzzles\nsep=;\n;;\nID;Puzzle;Clues\n\"1,5\";0204040221434321;12\n"},
        {"csv", "quiz,note\n\".2.4\n.4.2\n2143\n4321\",\"two\nlines\"\n"},
        {"csv", ",0,1,2,3\n0,,2.0,,4.0\n1,,4.0,,2.0\n2,2.0,1.0,4.0,3.0\n3,4.0,3.0,2.0,1.0\n"},
        {"csv", ",2E+00,,4E+00,\n,4,,2,\n2,1,4,3,\n4,3,2,1,\n"},
        {"csv", ",2,,4\n \n,4,,2\n2,1,4,3\n4,3,2,1\n"},
        {"csv", "A,B,C,D\n,2,,4\n,4,,2\n2,1,4,3\n4,3,2,1\n"},
        {"csv", "int board[4][4] = {\n{0,2,0,4},\n{0,4,0,2},\n{2,1,4,3},\n{4,3,2,1}\n};\n"},
        {"rows", "   1 2   3 4\nA  . 2 | . 4\nB  . 4 | . 2\n   ----+----\nC  2 1 | 4 3\nD  4 3 | 2 1\n"},
        {"rows",
         "|   | 2 |   | 4 |\n|---|---|---|---|\n|   | 4 |   | 2 |\n| 2 | 1 | 4 | 3 |\n| 4 | 3 | 2 | 1 |\n"},
        {"rows",
         "┌─────┬─────┐\n│ · 2 │ · 4 │\n│ · 4 │ · 2 │\n├─────┼─────┤\n│ 2 1 │ 4 3 │\n│ 4 3 │ 2 1 "
         "│\n└─────┴─────┘\n"},
        {"rows", "．２．４\n．４．２\n２１４３\n４３２１\n"},
        {"rows", "X2!X4\nX4!X2\n--!--\n21!43\n43!21\n"},
        {"rows", "None 2 None 4\nNone\u00a04 None 2\n2 1 4 3\n٤ ٣ ٢ ١\n"},
        {"lines", "\u200b.2.4.4.221434321\n"},
        {"candidates", "1234 2 1234 4\n1234 4 1234 u2\n2 1 4 3\n4 3 2 1\n"},
    };
}

std::string errors_in(const std::string& text, const Settings& settings = {}) {
    std::string errors;
    for (const Entry& entry : read_all(text, settings)) errors += (entry.puzzle ? "ok" : entry.error) + '\n';
    return errors;
}

}  // namespace

TEST_CASE("each format is detected and can be named") {
    for (const auto& [format, text] : form_samples()) {
        INFO(text);
        const std::vector<Entry> entries = read_all(text);
        REQUIRE(errors_in(text) == "ok\n");
        CHECK(std::string(entries[0].format) == format);
        CHECK(read_grid(text).givens == values_of(puzzle_4x4));
        const bool is_source_code = text.starts_with("[['") || text.starts_with("[[0 ");
        if (!is_source_code) CHECK(read_grid(text, {{"format", format}}).givens == values_of(puzzle_4x4));
    }
}

TEST_CASE("a malformed document names its line and cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n\"puzzle\": [1,\n 2,, 3]\n}", "in:3: bad JSON"},
        {"[[0,2,0,4],[0,4,0,2],[2,1,4,3],[4,3,2,1]", "in:1: bad JSON"},
        {"[\n[0,2,0,4],\n[0,4,0],\n[2,1,4,3],\n[4,3,2,1]]", "in:3: row 2 has 3 cells, expected 4"},
        {"[\n[0,2,0,4],\n[0,4,0,2],\n[2,1,4,3]]", "in:2: 3 rows of 4 cells make no square grid"},
        {"[\n[0,2,0,4],\n[0,4,0,2],\n[2,1,true,3],\n[4,3,2,1]]", "in:4: 'TRUE' at r3c3"},
        {"[[0,2,0,4],[0,4,0,2],[2,1,1.5,3],[4,3,2,1]]", "'1.5' at r3c3"},
        {R"({"name":"no grid"})", "in:1: no grid was found"},
        {std::string(100'000, '['), "nested more than"},
        {"<a>\n<game data='.2.4'>\n</a>", "in:3: bad XML"},
        {"<a>\n\n<game data='123'/></a>", "in:3: the line has 3 cells"},
        {"<html><body/></html>", "a web page"},
        {"<list><item/></list>", "no <game"},
        {"[Puzzle]\n.2.4\n.4.\n2143\n4321\n", "in:3: row 2 has 3 cells"},
        {"[Puzzle]\n[State]\n.2.4\n.4.2\n2143\n4321\n", "in:1: the section has no grid"},
        {"n = 9;\nx = array2d(1..n, 1..n, [1,2,3,4]);", "in:2: n = 9 needs 81 cells but the array holds 4"},
        {"x = [| 1,2,3,4\n| 1,2,3\n| 1,2,3,4,1 | 1,2,3,4 |];", "in:2: row 2 has 3 cells, expected 4"},
        {"x = [| 1,2\n| 1 2 |];", "in:2: expected a comma"},
        {"x = array2d(1..n, 1..n, [\n_, 2\n", "in:2: the array is not closed"},
        {"a = [1,2,2,1];\nb = [1,2,2,1];", "in:2: there are several arrays"},
        {"n = 4;\nconstraint alldifferent(x);", "in:2: expected MiniZinc data"},
        {"puzzle,id\n4.30021E+78,1\n", "in:2: a spreadsheet has rounded"},
        {"13 2 13 4\n13 4 13\n2 1 4 3\n4 3 2 1\n", "in:2: row 2 has 3 cells"},
        {". 2 13 4\n. 4 . 2\n2 1 4 3\n4 3 2 1\n", "--format candidates"},
    };
    for (const auto& [text, message] : cases) {
        INFO(text.substr(0, 200));
        CHECK(read_all(text).size() == 1);
        CHECK_CONTAINS(errors_in(text), message);
    }
    CHECK_THROWS_AS(read_all("", {{"format", "yaml"}}), UserError);
}

TEST_CASE("a bad item of a JSON list keeps its place") {
    const std::string errors =
        errors_in(fmt::format("[{{\"grid\":\"{0}\"}},\n{{\"gird\":1}},\n{{\"grid\":\"{0}\"}}]", puzzle_4x4));
    CHECK(errors.starts_with("ok\nin:2: no grid"));
    CHECK(errors.ends_with("\nok\n"));
}

TEST_CASE("a saved OpenSudoku game gives the cells that cannot be edited") {
    for (const char* notes : {"-", "0|12"}) {
        std::string data = "version: 1&#10;";
        for (int cell = 0; cell < 81; ++cell) {
            data += fmt::format("{}|{}|{}|", solution_9x9[cell], notes, puzzle_9x9[cell] == '.' ? 1 : 0);
        }
        CHECK(read_grid("<opensudoku><folder><game data='" + data + "'/></folder></opensudoku>").givens ==
              values_of(puzzle_9x9));
    }
}

TEST_CASE("a solution below its puzzle is no puzzle of its own") {
    const std::string pair = fmt::format(
        "{}\n{}\nThe solution to the puzzle is unique.\nNumber of Givens: 41\n", puzzle_9x9, solution_9x9);
    CHECK(errors_in(pair + pair + "2 puzzles generated in 0.1 seconds.\n") == "ok\nok\n");
    CHECK_CONTAINS(read_all(pair).at(0).warnings.at(0), "--format lines");
    CHECK(errors_in(pair, {{"format", "lines"}}) == "ok\nok\n");
    CHECK(errors_in(fmt::format("{}\n# another\n{}\n", puzzle_9x9, solution_9x9)) == "ok\nok\n");
    CHECK(errors_in(fmt::format("{}\n9{}\n", puzzle_9x9, solution_9x9 + 1)) == "ok\nok\n");
}

TEST_CASE("pencil marks become domains") {
    std::string places;
    for (int cell = 0; cell < 81; ++cell) places += cell == 1 ? "1.3......" : "123456789";
    CHECK(read_grid(places).marks.at(1) == std::vector{1, 3});
    CHECK(read_grid(". 2 31 4\n. 4 . 2\n2 1 4 3\n4 3 2 1\n", {{"format", "sdx"}}).marks.at(2) ==
          std::vector{1, 3});

    const LatinGrid sudoku(read_grid("34 2 13 4\n13 4 13 2\n2 1 4 3\n4 3 2 1\n"));
    CHECK(sudoku.grid().givens == values_of(puzzle_4x4));
    CHECK(sudoku.model({Use::solve}).domains().values(Var{0}) == Assignment{3, 4});
    CHECK_FALSE(sudoku.broken_rule(as_assignment(values_of("3214143221434321"))).has_value());
    CHECK_CONTAINS(sudoku.broken_rule(as_assignment(values_of("1234341221434321"))).value_or(""),
                   "not among its candidates");
}

TEST_CASE("damaged documents never crash or hang a reader") {
    const auto samples = form_samples();
    const std::string spice = "\n\n ,;|-.019Ax#\"'[]{}<>=/*%\xc3";
    for (int seed = 0; seed < 20'000; ++seed) {
        Random random(seed);
        std::string text = samples[seed % samples.size()].second;
        for (int edits = random.between(1, 4); edits > 0; --edits) {
            text.replace(random.next() % (text.size() + 1), random.between(0, 4), random.between(0, 3),
                         spice[random.next() % spice.size()]);
        }
        const Settings settings = random.percent(20)
                                      ? Settings{{"format", samples[random.next() % samples.size()].first}}
                                      : Settings();
        INFO(text);
        for (const Entry& entry : read_all(text, settings))
            REQUIRE((entry.puzzle == nullptr) != entry.error.empty());
    }
}

}  // namespace puzzlesat::test
