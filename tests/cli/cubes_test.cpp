#include <fmt/format.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"

namespace puzzlesat::test {

TEST_CASE("the solutions in the cubes of a puzzle add up to all of them") {
    const std::string icnf = puzzlesat({"encode", "queens", "8", "--cubes", "4"}).out;
    std::string formula;
    std::vector<std::string> cubes;
    std::vector<std::string> size;
    for (const std::string& line : lines_of(icnf)) {
        if (line.starts_with("c size ")) {
            for (const std::string_view word : split_words(line)) size.emplace_back(word);
        } else if (line.starts_with("a ")) {
            cubes.push_back(line.substr(2, line.size() - 3));
        } else if (line != "p inccnf") {
            formula += line.starts_with('c') && !line.starts_with("c p show") ? "" : line + '\n';
        }
    }
    CHECK(cubes.size() > 8);
    int solutions = 0;
    for (const std::string& cube : cubes) {
        const std::vector<std::string_view> literals = split_words(cube);
        std::string cnf =
            fmt::format("p cnf {} {}\n{}", size.at(2), std::stoul(size.at(3)) + literals.size(), formula);
        for (const std::string_view literal : literals) cnf += fmt::format("{} 0\n", literal);
        solutions += json_from({"count", "cnf", "-"}, cnf).at(0)["count"].get<int>();
    }
    CHECK(solutions == 92);
}

TEST_CASE("the cadical program solves iCNF, and decode reads its answer") {
    if (!have_program("cadical")) return;
    const std::vector<std::pair<Arguments, int>> cases{
        {{source_path("examples/sudoku-16x16.txt"), "--presolve", "singles"}, 0},
        {{"queens", "12", "--alldiff", "order"}, 0},
        {{"1234341221434.21"}, 0},
        {{"11.............."}, 1},
        {{source_path("examples/coloring-groetzsch.col"), "--colors", "3"}, 1}};
    for (auto [arguments, code] : cases) {
        CAPTURE(arguments);
        const Scratch scratch;
        const std::string path = scratch.path("puzzle.icnf");
        arguments.insert(arguments.begin(), {"encode", "--cubes", "5", "-o", path});
        REQUIRE(puzzlesat(arguments).code == 0);
        const Outcome answer = run({"cadical", "-q", path});
        CHECK(answer.code == (code == 0 ? 10 : 20));
        CHECK(puzzlesat({"decode", path, "-"}, answer.out).code == code);
    }
}

}  // namespace puzzlesat::test
