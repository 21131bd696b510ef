#include <set>

#include "base/text.hpp"
#include "formats/grid/draw.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/models.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

/// Runs `check` with the options of each encoding and each inference, with presolve on and off.
template <class Check>
void for_each_configuration(Check check) {
    std::vector<std::string> methods;
    for (const EncodingOptions encoding : all_encodings()) methods.push_back(describe(encoding));
    for (const std::string& inference : names_in(inferences)) methods.push_back("--inference " + inference);
    for (const std::string& method : methods) {
        for (const char* presolve : {"none", "probe"}) {
            const std::string options = method + " --presolve " + presolve;
            INFO(options);
            check([&](Arguments arguments, const std::string& input = "") {
                for (const std::string_view word : split_words(options)) arguments.emplace_back(word);
                return puzzlesat(arguments, input);
            });
        }
    }
}

std::string nine_by_nine(const std::vector<std::pair<int, char>>& givens) {
    std::string line(81, '.');
    for (const auto& [cell, symbol] : givens) line[cell] = symbol;
    return line;
}

}  // namespace

TEST_CASE("small puzzles have their known counts under every encoding and inference") {
    const std::string puzzles =
        "................\n.2.4.4.221434321\n1234341221434312\n.23456456."
        "23231564564231312645645312\n12345678." +
        std::string(71, '.') + "9\n";
    for_each_configuration([&](const auto& run_with) {
        const Outcome outcome = run_with({"count", "-", "--output", "line"}, puzzles);
        CHECK(outcome.out == "288\n2\n0\n1\n0\n");
        CHECK(outcome.code == 0);
    });
}

TEST_CASE("a nearly empty grid reaches the limit under every encoding and inference") {
    for_each_configuration([&](const auto& run_with) {
        const Outcome outcome =
            run_with({"count", nine_by_nine({{8, '1'}, {80, '2'}}), "--limit", "2", "--output", "json"});
        CHECK(outcome.code == 0);
        CHECK_CONTAINS(outcome.out, R"("status":"solved","count":2,"complete":false)");
    });
}

TEST_CASE("both solutions of a puzzle are listed and verified") {
    const std::string puzzle = ".2.4.4.221434321";
    const std::vector<std::string> listed =
        lines_of(puzzlesat({"count", puzzle, "--list", "--output", "line"}).out);
    CHECK(std::multiset(listed.begin(), listed.end()) ==
          std::multiset<std::string>{"1234341221434321", "3214143221434321"});
    for (const std::string& solution : listed) CHECK(puzzlesat({"verify", puzzle, solution}).code == 0);

    const std::vector<Object> objects = json_from({"count", "sudoku", puzzle, "--list"});
    REQUIRE(objects.size() == 3);
    CHECK(objects[0]["solution"] != objects[1]["solution"]);
    CHECK_FALSE(objects[2].contains("solution"));
    CHECK(objects[2]["count"] == 2);
    CHECK(objects[2]["complete"] == true);
}

TEST_CASE("clashing givens mean no solution and both cells are named") {
    const Outcome outcome = puzzlesat({"solve", nine_by_nine({{0, '5'}, {72, '5'}})});
    CHECK(outcome.code == 1);
    CHECK(outcome.out == "no solution: r1c1 and r9c1 both hold 5 in column 1\n");

    const Outcome full = puzzlesat({"solve", "1234341221434312", "--output", "line"});
    CHECK(full.code == 1);
    CHECK(full.out == "unsatisfiable\n");
    CHECK_CONTAINS(full.err, "column 3");
}

TEST_CASE("the shape of the box decides a 6x6") {
    const std::string puzzle = ".23456456.23231564564231312645645312";
    CHECK(puzzlesat({"solve", puzzle, "--output", "line"}).out == "123456456123231564564231312645645312\n");
    const Outcome turned = puzzlesat({"solve", puzzle, "--box", "3x2"});
    CHECK(turned.code == 1);
    CHECK_CONTAINS(turned.out, "both hold");
}

TEST_CASE("grids up to the largest are solved in their own symbols") {
    Random random(3);
    for (const Box box : {Box{5, 7}, Box{9, 8}, Box{16, 16}}) {
        const LatinGrid sudoku(random_grid(box, box.side() > 100 ? 95 : 70, random));
        Picture picture;
        picture.form = Form::grid;
        const Outcome outcome =
            puzzlesat({"solve", "-", "--output", "grid"}, draw_sudoku(sudoku.grid(), picture));
        const Grid solution = read_grid(outcome.out);
        CHECK(solution.alphabet == Alphabet::odometer);
        CHECK(sudoku.broken_rule(as_assignment(solution.givens)).value_or("valid") == "valid");
    }
}

}  // namespace puzzlesat::test
