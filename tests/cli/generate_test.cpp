#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::test {

namespace {

Arguments generate_command(std::string_view options) {
    Arguments arguments{"generate"};
    for (const std::string_view word : split_words(options)) arguments.emplace_back(word);
    if (options.find("--seed") == std::string_view::npos) arguments.insert(arguments.end(), {"--seed", "0"});
    return arguments;
}

std::vector<Object> generated(std::string_view options) {
    std::vector<Object> puzzles = json_from(generate_command(options));
    REQUIRE_FALSE(puzzles.empty());
    return puzzles;
}

std::string as_input(const std::vector<Object>& puzzles) {
    std::string text;
    for (const Object& puzzle : puzzles) text += puzzle.dump() + '\n';
    return text;
}

/// By SAT, which no generator uses.
std::vector<std::string> solution_counts(const std::vector<Object>& puzzles, const std::string& limit = "2") {
    const Arguments count{
        "count", puzzles.at(0)["kind"], "-", "--limit", limit, "--engine", "sat", "--output", "line"};
    std::vector<std::string> counts = lines_of(puzzlesat(count, as_input(puzzles)).out);
    REQUIRE(counts.size() == puzzles.size());
    return counts;
}

bool all_have(const std::string& count, const std::vector<Object>& puzzles) {
    return std::ranges::count(solution_counts(puzzles), count) == std::ssize(puzzles);
}

std::vector<Object> each_without_one_given(const Object& puzzle) {
    std::vector<Object> poorer;
    for (std::size_t cell = 0; cell < puzzle["cells"].size(); ++cell) {
        if (puzzle["cells"][cell] != 0) poorer.emplace_back(puzzle)["cells"][cell] = 0;
    }
    return poorer;
}

}  // namespace

TEST_CASE("generated grids have one solution, and need every given") {
    for (const char* options :
         {"sudoku --count 6", "sudoku --effort 100000 --count 3", "sudoku --box 2x2 --count 9",
          "sudoku --box 3x2 --count 9", "sudoku --box 3x4", "latin 7 --count 4"}) {
        CAPTURE(options);
        const std::vector<Object> puzzles = generated(options);
        CHECK(all_have("1", puzzles));
        for (const Object& puzzle : puzzles) {
            CHECK(puzzle["minimal"] == true);
            CHECK(all_have("2", each_without_one_given(puzzle)));
        }
    }
}

TEST_CASE("QQWing confirms that generated 9x9 puzzles have one solution") {
    if (!have_program("qqwing")) return;
    const std::string puzzles = puzzlesat(generate_command("sudoku --count 300 --output line")).out;
    const auto verdicts =
        lines_of(run({"qqwing", "--solve", "--count-solutions", "--nosolution"}, puzzles).out);
    CHECK(std::ranges::count(verdicts, "The solution to the puzzle is unique.") == 300);
}

TEST_CASE("with little effort a grid stays unique, and says that it may not be minimal") {
    const std::vector<Object> puzzles = generated("sudoku --box 4x4 --effort 1 --count 2");
    CHECK(all_have("1", puzzles));
    CHECK(puzzles[0]["minimal"] == false);
    CHECK_CONTAINS(puzzlesat(generate_command("sudoku --box 4x4 --effort 1")).err, "perhaps not minimal");
}

TEST_CASE("the givens have the symmetry, the number and the grade that were asked for") {
    const std::map<std::string, std::function<int(int, int)>> images{
        {"rotate180", [](int row, int column) { return 80 - 9 * row - column; }},
        {"rotate90", [](int row, int column) { return 9 * column + 8 - row; }},
        {"mirror", [](int row, int column) { return 9 * row + 8 - column; }},
        {"flip", [](int row, int column) { return 9 * (8 - row) + column; }},
        {"diagonal", [](int row, int column) { return 9 * column + row; }},
        {"antidiagonal", [](int row, int column) { return 80 - 9 * column - row; }},
        {"dihedral", [](int row, int column) { return 9 * column + row; }}};
    for (const auto& [name, image] : images) {
        const std::vector<Object> puzzles = generated("sudoku --givens 33 --count 3 --symmetry " + name);
        CHECK(all_have("1", puzzles));
        const std::vector<int> cells = puzzles[2]["cells"];
        CHECK(std::ranges::count(cells, 0) == 81 - 33);
        for (int cell = 0; cell < 81; ++cell)
            REQUIRE((cells[cell] == 0) == (cells[image(cell / 9, cell % 9)] == 0));
    }
    for (const std::string grade : {"lone-single", "hidden-single", "naked-pair", "x-wing", "guess"}) {
        for (const char* kind : {"sudoku", "latin 8"}) {
            const std::vector<Object> puzzles = generated(fmt::format("{} --difficulty {}", kind, grade));
            const Object explained = json_from({"explain", puzzles[0]["kind"], "-"}, as_input(puzzles)).at(0);
            CHECK(explained["grade"] == puzzles[0]["grade"]);
            CHECK((explained["grade"] == grade) == (grade != "guess"));
            CHECK(explained["unique"] == true);
        }
    }
}

TEST_CASE("random and planted grids have exactly their givens, with no clash") {
    const std::vector<Object> scattered = generated("sudoku --mode random --givens 30 --count 60");
    for (const Object& shown : json_from({"show", "-"}, as_input(scattered))) {
        CHECK(shown["givens"] == 30);
        CHECK(shown["status"] == "unknown");
    }
    CHECK(std::ranges::count(solution_counts(scattered), "0") > 30);

    const std::vector<Object> planted =
        generated("sudoku --box 2x3 --mode planted --balanced --givens 15 --count 20");
    CHECK(std::ranges::count(solution_counts(planted), "0") == 0);
    const HouseMap houses({2, 3});
    for (const Object& puzzle : planted) {
        CHECK(puzzle["givens"] == 15);
        for (int house = 0; house < houses.count(); ++house) {
            const auto givens = std::ranges::count_if(houses.cells(house),
                                                      [&](int cell) { return puzzle["cells"][cell] != 0; });
            REQUIRE((givens == 2 || givens == 3));
        }
    }
}

TEST_CASE("what cannot be generated ends with a message") {
    const std::vector<std::tuple<const char*, int, const char*>> cases{
        {"sudoku --mode random --givens 81", 3, "dead end"},
        {"sudoku --givens 16", 2, "fewer than 17"},
        {"sudoku --givens 17 --attempts 20", 3, "none of 20"},
        {"sudoku --givens 82", 2, "--givens"},
        {"sudoku --symmetry rotate90 --givens 30", 2, "symmetry"},
        {"sudoku --mode random --balanced", 2, "does not go with"},
        {"sudoku --size 7", 2, "latin"},
        {"coloring --size 5 --mode planted --colors 2 --density 1", 2, "the most here is 6"},
        {"csp --mode planted --tightness 1", 2, "--tightness"},
        {"cnf --size 2 --width 3", 2, "--width"},
        {"queens 3 --givens 3", 3, "dead end"},
        {"magic", 2, "no generator"}};
    for (const auto& [options, code, message] : cases) {
        CAPTURE(options);
        const Outcome outcome = puzzlesat(generate_command(options));
        CHECK(outcome.code == code);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("a shuffled puzzle is another one with as many solutions") {
    const std::vector<Object> originals = generated("sudoku --box 2x3 --mode planted --givens 10 --count 5");
    const std::vector<Object> shuffled =
        json_from(generate_command("sudoku - --mode shuffle"), as_input(originals));
    CHECK(solution_counts(shuffled, "9999") == solution_counts(originals, "9999"));
    for (std::size_t i = 0; i < originals.size(); ++i) CHECK(shuffled[i]["cells"] != originals[i]["cells"]);
}

TEST_CASE("a file of N p q M states the box and the givens") {
    const Object puzzle = json_from(generate_command("sudoku -"), "12 3 4\r\n25\r\n").at(0);
    CHECK(puzzle["box_rows"] == 3);
    CHECK(puzzle["box_cols"] == 4);
    CHECK(puzzle["givens"] == 25);
    CHECK_CONTAINS(puzzlesat(generate_command("sudoku -"), "\n12 3 5 25\n").err, ":2: N must be p times q");
}

TEST_CASE("graphs, formulas and CSPs have the size asked for, and planted ones a solution") {
    const std::vector<Object> graphs =
        generated("coloring --size 30 --ratio 4 --mode planted --colors 3 --count 5");
    CHECK(graphs[4]["edges"].size() == 120);
    CHECK(puzzlesat({"solve", "-", "--colors", "3"}, as_input(graphs)).code == 0);

    const std::vector<Object> formulas =
        generated("cnf --size 20 --ratio 9 --width 4 --mode planted --count 5");
    CHECK(formulas[4]["clauses"].size() == 180);
    CHECK(std::ranges::count(solution_counts(formulas), "0") == 0);

    const std::string csp = "csp --size 10 --domain 4 --density 0.8 --tightness 0.5 --count 5";
    const std::vector<Object> planted = generated(csp + " --mode planted");
    CHECK(planted[4]["constraints"].size() == 36);
    CHECK(planted[4]["constraints"][35]["forbidden"].size() == 8);
    CHECK(std::ranges::count(solution_counts(planted), "0") == 0);
    CHECK(all_have("0", generated(csp)));
}

TEST_CASE("generated queens do not attack each other, and planted ones can be completed") {
    for (const Object& shown :
         json_from({"show", "-"}, as_input(generated("queens 12 --givens 10 --count 20")))) {
        CHECK(shown["placed"].size() == 10);
        CHECK(shown["status"] == "unknown");
    }
    CHECK(std::ranges::count(solution_counts(generated("queens 12 --givens 9 --mode planted --count 20")),
                             "0") == 0);
}

TEST_CASE("whatever is generated reads back") {
    const std::vector<std::pair<std::string, Arguments>> cases{
        {"sudoku --box 3x2", {"text", "line", "grid", "json", "csv", "svg"}},
        {"sudoku --box 6x6 --mode planted --givens 5", {"text", "line", "grid", "csv"}},
        {"latin 5", {"text", "line", "grid", "json", "csv", "svg"}},
        {"latin 1 --mode planted", {"text", "line", "grid"}},
        {"coloring --size 8 --density 0.1", {"text", "line", "json", "csv", "svg"}},
        {"queens 9", {"text", "line", "grid", "json", "csv", "svg"}},
        {"cnf --size 6", {"text", "line", "json", "csv"}},
        {"csp --size 5", {"text", "line", "json", "csv"}}};
    for (const auto& [options, formats] : cases) {
        const std::vector<Object> expected = generated(options + " --count 3");
        for (const std::string& format : formats) {
            CAPTURE(options, format);
            const Outcome written =
                puzzlesat(generate_command(fmt::format("{} --count 3 --output {}", options, format)));
            const std::vector<Object> read = json_from({"show", expected[0]["kind"], "-"}, written.out);
            REQUIRE(read.size() == 3);
            for (const char* field : {"cells", "box_rows", "edges", "clauses", "constraints", "placed"})
                CHECK(read[2].value(field, Object()) == expected[2].value(field, Object()));
        }
    }
}

TEST_CASE("the answers belong to the puzzles") {
    const Scratch scratch;
    const std::string puzzles = scratch.path("puzzles");
    const std::string answers = scratch.path("answers");
    REQUIRE(
        puzzlesat({"generate", "--seed", "1", "--count", "4", "-o", puzzles, "--answers", answers}).code ==
        0);
    CHECK(puzzlesat({"verify", puzzles, answers}).code == 0);
    REQUIRE(puzzlesat({"generate", "--seed", "1", "--count", "4", "--output", "svg", "-o", puzzles,
                       "--answers", answers})
                .code == 0);
    CHECK_CONTAINS(read_file(puzzles), ">Puzzle 4<");
    CHECK_CONTAINS(read_file(answers), ">Answer 4<");
}

TEST_CASE("a seed gives the same puzzles with any threads, any count and on any platform") {
    const auto lines = [](const std::string& options) {
        return lines_of(puzzlesat(generate_command(options + " --output line")).out);
    };
    const std::vector<std::string> many = lines("--seed 1 --count 600 --threads 3");
    CHECK(std::set(many.begin(), many.end()).size() == 600);
    CHECK(lines("--seed 1 --count 400 --threads 1") == std::vector(many.begin(), many.begin() + 400));
    CHECK(lines("--seed 2").at(0) != many[0]);
    CHECK(many[0] == ".....48....47.....2.........7..8...6..9..2.3.4.........1..2.97.8...3......7.6.1..");
    CHECK(lines("latin 8 --effort 2").at(0) ==
          "6.....83.....6.2.4....17.274.8.1.72..34..8..4.....4...2..1678...");
    CHECK(lines("cnf --size 5 --clauses 2").at(0) == "p cnf 5 2 / -2 4 -5 0 / 2 -3 -5 0");
}

}  // namespace puzzlesat::test
