#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/repeated.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

constexpr const char* small = ".2.4.4.221434321";
constexpr const char* six = ".23456456.23231564564231312645645312";

std::string nine() {
    return '1' + std::string(79, '.') + '2';
}

/// "ok" for each puzzle, and for each fault where it is.
std::string outline(const std::string& text) {
    std::string result;
    for (const Entry& entry : read_all(text)) {
        result += (entry.puzzle ? "ok" : entry.error.substr(0, entry.error.find(": "))) + ' ';
    }
    return result;
}

}  // namespace

TEST_CASE("one puzzle reads the same in every layout") {
    for (const std::string text : {
             ".2.4.4.221434321",
             "0204040221434321 a remark\r\n",
             "# comment\n\n.2.4.4.221434321:2\n",
             ".2.4\n.4.2\n2143\n4321",
             "Grid 01\n0204\n0402\n2143\n4321\n",
             "12\n.2.4\n.4.2\n2143\n4321",
             "A title\n-------\n_ 2 _ 4\n_ 4 _ 2\n\n2 1 4 3\n4 3 2 1\n\n\n",
             ".2|.4\n.4|.2\n--+--\n21|43\n43|21\n",
             "02 04\n04 02\n21 43\n43 21\n",
             "+---+---+\n|. 2|. 4|\n|. 4|. 2|\n+---+---+\n|2 1|4 3|\n|4 3|2 1|\n+---+---+\n",
             "\t2\t\t4\n\t4\t\t2\n2\t1\t4\t3\n4\t3\t2\t1\n",
             ",2,,4\n,4,,2\n2,1,4,3\n4,3,2,1\n,,,\n",
             "0;2;0;4;\n0;4;0;2;\n2;1;4;3;\n4;3;2;1;\n",
             "4 2 2\n0 2 0 4\n0 4 0 2\n2 1 4 3\n4 3 2 1\n",
             "4 2 2\n0 2 0 4 0 4 0 2 2 1 4 3 4 3 2 1\n",
             "2 2\n0 2 0 4\n0 4 0 2\n2 1 4 3\n4 3 2 1\n",
             "12 4 2 2\n0 2 0 4\n0 4 0 2\n2 1 4 3\n4 3 2 1\n",
             "p:2\tq:2\n0 2 | 0 4\n0 4 | 0 2\n- - - - -\n2 1 | 4 3\n4 3 | 2 1\n",
             "2\r\n1\r\n-1\t2\t-1\t4\t\r\n-1\t4\t-1\t2\t\r\n2\t1\t4\t3\t\r\n4\t3\t2\t1\t\r\n",
             "id,puzzle,solution\n7,0204040221434321,1234341221434321\n",
             R"({"schema":1,"cells":[0,2,0,4,0,4,0,2,2,1,4,3,4,3,2,1]})",
         }) {
        INFO(text);
        CHECK(read_grid(text).givens == values_of(small));
    }
}

TEST_CASE("a row of dashes is a row where dashes are the blanks") {
    CHECK(read_grid("----\n-4-2\n----\n4321\n").givens == values_of(".....4.2....4321"));
    CHECK(read_grid("1...\n.4.2\n----\n....\n4321\n").givens == values_of("1....4.2....4321"));
    CHECK(read_grid(repeated("_________\n", 9)).givens == std::vector<int>(81));
}

TEST_CASE("a first row of four numbers is no header") {
    CHECK(read_grid("1 4 2 2\n0 0 0 0\n0 0 0 0\n0 0 0 0\n").givens == values_of("1422............"));
}

TEST_CASE("sixteen lines of sixteen cells are told apart") {
    CHECK(read_all(repeated(std::string(small) + '\n', 16)).size() == 16);
    CHECK(read_grid('9' + std::string(15, '.') + '\n' + repeated(std::string(16, '.') + '\n', 15)).side() ==
          16);

    const std::string doubtful = repeated(std::string(16, '.') + '\n', 16);
    CHECK_CONTAINS(read_all(doubtful).at(0).warnings.at(0), "--box 2x2");
    CHECK(read_all(doubtful, {{"box", "2x2"}}).size() == 16);
}

TEST_CASE("the box comes from the option or the header or the drawing or the default") {
    CHECK(read_grid(six).box == Box{2, 3});
    CHECK_CONTAINS(read_all(six).at(0).warnings.at(0), "2x3");
    CHECK(read_grid(six, {{"box", "3x2"}}).box == Box{3, 2});
    CHECK(read_grid("6 3 2\n" + repeated("0 0 0 0 0 0\n", 6)).box == Box{3, 2});
    CHECK(read_grid(repeated("..|..|..\n", 6)).box == Box{3, 2});
}

TEST_CASE("givens that clash switch the boxes only to a shape with exactly one solution") {
    const std::string unique_in_3x2 = "634...14..3.........35.1.5...2......";
    CHECK(read_grid(unique_in_3x2).box == Box{3, 2});
    CHECK_CONTAINS(read_all(unique_in_3x2).at(0).warnings.at(0), "clash");
    CHECK(read_grid("1.......1" + std::string(27, '.')).box == Box{2, 3});
}

TEST_CASE("a malformed grid names its line and cause") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {".2.4\n.4.\n2143\n4321\n", "in:2: row 2 has 3 cells, expected 4"},
        {"1 2 3\n. . . .\n. . . .\n. . . .\n", "in:1: row 1 has 3 cells, expected 4"},
        {".2.4\n.4.2\n2143\n", "in:3: the grid has 3 rows, expected 4"},
        {".2.4\n.4.2\n2143\n4321\n....\n", "in:5: the grid has 5 rows, expected 4"},
        {".2.4\n.4.2\n2153\n4321\n", "in:3: '5' at r3c3 is not a symbol"},
        {". 2 . 4\n. 4 . 2\n2 1 hello 3\n4 3 2 1\n", "in:3: 'hello' at r3c3 is not a symbol"},
        {'\n' + nine().substr(1), "in:2: the line has 80 cells"},
        {"6 2 2\n" + repeated("0 0 0 0 0 0\n", 6), "in:1: the header gives a side of 6"},
        {"300 15 20\n", "in:1: the header gives boxes of 15x20"},
        {"9 3 3\n" + repeated("0 0 0 0\n", 4), "in:2: row 1 has 4 cells, expected 9"},
        {"12 3 4 25", "in:1: not a puzzle: a header with no grid"},
        {repeated(".......\n", 7), "latin"},
        {repeated(". ", 257 * 257), "the limit is 256x256"},
        {"START=1\nSTOP=2\nSTATUS=done\n.2.4\n.4.2\n2143\n4321\n", "not a puzzle"},
        {"<?xml version=\"1.0\"?>\n<a/>\n", "XML"},
        {"p cnf 2 1\n1 2 0\n", "seems to be cnf"},
        {"id,solution\n7,1234341221434321\n", "no column is called 'puzzle'"},
        {R"({"puzzle":".","solution":[1]})", "no grid was found"},
        {R"({"n":9,"cells":[1]})", "does not match"},
        {"1,,3,4\n,,1,,\n2,,4,3\n4,3,2,1\n", "in:2: row 2 has 5 cells"},
        {nine() + " # box=3x3 symbol=hex", "'symbol=hex'"},
        {nine() + " # box=2x2", "stated to be 4x4"},
        {R"({"cells":[1,2,2,9]})", "'9' at r2c2 is not a symbol"},
        {R"({"schema":3,"cells":[1]})", "up to schema 2"},
    };
    for (const auto& [text, message] : cases) {
        INFO(text.substr(0, 100));
        const std::vector<Entry> entries = read_all(text);
        REQUIRE(entries.size() == 1);
        CHECK_CONTAINS(entries[0].error, message);
    }
}

TEST_CASE("a bad puzzle in a batch keeps its place and costs no other") {
    CHECK(outline(fmt::format("{0}\n{1}\n12345\n53..7....\nnot a puzzle\n{0}\n{0}1\n{0}", nine(),
                              nine().substr(1))) == "ok in:2 in:3 in:4 in:5 ok in:7 ok ");
    CHECK(outline(fmt::format("123\n{0}\n", nine())) == "in:1 ok ");
    CHECK(outline(fmt::format("{0}\n.2.4.4.22143432\n.2.4.4.221434325\n{0}\n", small)) == "ok in:2 in:3 ok ");
    const std::string rows = ".2.4\n.4.2\n2143\n";
    CHECK(outline(fmt::format("{0}4321\n\n{0}\n{0}4321\n{0}4321\n", rows)) == "ok in:8 ok ok ");
    CHECK(outline(fmt::format("4 2 2\n{0}4 2 2\n{0}4321\n", rows)) == "in:4 ok ");
}

TEST_CASE("stray numbers among one-line puzzles cost no other line") {
    CHECK(outline(fmt::format("{0}\n7\n{0}\n-1\n{0}\n12\n13\n{0}\n", nine())) ==
          "ok in:2 ok in:4 ok in:6 in:7 ok ");
    CHECK(outline(fmt::format("Abc{}\n{}\n", nine().substr(3), nine())) == "in:1 ok ");
}

TEST_CASE("a grid in strange symbols is reported and not passed over as a title") {
    const std::string good = ".2.4\n.4.2\n2143\n4321\n\n";
    for (const std::string& strange :
         {repeated("oo2o\n", 4), repeated("void void 2 void\n", 4), repeated("{zz,zz,2,zz},\n", 4),
          repeated("zz~zz~zz\n", 4), std::string(R"({"cells":[1]})")}) {
        INFO(strange);
        CHECK(outline(fmt::format("{0}{1}\n{0}", good, strange)) == "ok in:6 ok ");
    }
    CHECK(read_grid("Abcd............\n" + repeated("................\n", 15)).side() == 16);
}

TEST_CASE("a grid that lacks a band takes none from the next") {
    const std::string band = repeated(".........\n", 3) + '\n';
    CHECK(outline(repeated(band, 2) + '\n' + repeated(band, 3)) == "in:7 ok ");
}

TEST_CASE("the puzzle is the longest run on its line and the right column of a table") {
    for (const char* layout :
         {"1000000000000002,{}", "id\tpuzzle\tother\n\t{}\t................", "id,board\n#1,{}"}) {
        INFO(layout);
        CHECK(read_grid(fmt::format(fmt::runtime(layout), nine())).givens == values_of(nine()));
    }
}

TEST_CASE("a second puzzle on a line is not passed over") {
    CHECK_CONTAINS(read_all(nine() + ' ' + nine()).at(0).error, "a second puzzle");
}

TEST_CASE("readings that may surprise draw a warning") {
    CHECK_CONTAINS(read_all(nine() + '\n' + nine().substr(0, 36)).at(1).warnings.at(0), "cut short");
    CHECK_CONTAINS(read_all("Title\n" + nine()).at(0).warnings.at(0), "title");
    CHECK_CONTAINS(read_all(",0,1,2,3\n0,,,,\n1,,,,\n2,,,,\n3,,,,\n").at(0).warnings.at(0), "labels");
}

TEST_CASE("a file may mix sizes and layouts") {
    CHECK(outline(fmt::format("{}\n{}\nTitle\n.2.4\n.4.2\n2143\n4321\n{}\n", nine(), small, six)) ==
          "ok ok ok ok ");
}

TEST_CASE("more grids than the reader looks ahead may follow each other without a gap") {
    CHECK(outline(repeated(".2.4\n.4.2\n2143\n4321\n", 3000)) == repeated("ok ", 3000));
}

TEST_CASE("damaged input never crashes or hangs the reader") {
    const std::vector<std::string> samples{
        nine() + '\n' + small + '\n',
        "4 2 2 # symbols=hex\n0 2 | . 1\n- - - - -\n. . | 0 2\n2 1 | . 3\n. 3 | 2 1\n",
        "2\n1\n-1\t2\t-1\t4\t\n,4,,2\n----\n4321\n", std::string("puzzle,solution\n\"") + small + "\",\n",
        R"({"cells":[1],"box_rows":1,"box_cols":1})"};
    const std::string spice = "\n\n\t ,;|-.0129AX#\"[{\xc3\xa9";
    std::size_t puzzles = 0;
    for (int seed = 0; seed < 20'000; ++seed) {
        Random random(seed);
        std::string text = samples[seed % samples.size()];
        for (int edits = random.between(1, 5); edits > 0; --edits) {
            text.replace(random.next() % (text.size() + 1), random.between(0, 3), random.between(0, 4),
                         spice[random.next() % spice.size()]);
        }
        for (const Entry& entry : read_all(text)) {
            INFO(text);
            REQUIRE((entry.puzzle == nullptr) != entry.error.empty());
            if (!entry.puzzle) continue;
            ++puzzles;
            const Grid& grid = dynamic_cast<const LatinGrid&>(*entry.puzzle).grid();
            REQUIRE(std::ssize(grid.givens) == grid.side() * grid.side());
            REQUIRE(std::ranges::max(grid.givens) <= grid.side());
        }
    }
    CHECK(puzzles > 1000);
}

}  // namespace puzzlesat::test
