#include <algorithm>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/random_puzzles.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

using Names = std::vector<std::string>;

/// The set itself, and then the set without each of its members.
std::vector<Names> with_each_left_out(const Names& names) {
    std::vector<Names> sets{names};
    for (const std::string& name : names) std::erase(sets.emplace_back(names), name);
    return sets;
}

/// `line_of` states a puzzle with just those premises. The judge is backtracking, which `explain` does not
/// use.
template <class LineOf>
void require_minimal_conflict(const Object& explained, Arguments solve, LineOf line_of) {
    REQUIRE(explained["minimal"] == true);
    const std::vector<Names> sets = with_each_left_out(explained["conflict"]);
    for (const Names& set : sets) solve.push_back(line_of(set));
    solve.insert(solve.end(), {"--engine", "backtrack"});
    const std::vector<Object> verdicts = json_from(solve);
    REQUIRE(verdicts.size() == sets.size());
    for (std::size_t i = 0; i < sets.size(); ++i)
        REQUIRE(verdicts[i]["status"] == (i == 0 ? "unsatisfiable" : "solved"));
}

int cell_of_six(const std::string& name) {
    return 6 * (name[1] - '1') + name[3] - '1';
}

std::string name_in_six(int cell) {
    return fmt::format("r{}c{}", cell / 6 + 1, cell % 6 + 1);
}

std::vector<std::string> six_by_six(const char* mode, int givens, int count) {
    std::vector<std::string> lines = lines_of(
        puzzlesat({"generate", "--seed", "1", "--box", "2x3", "--mode", mode, "--givens",
                   std::to_string(givens), "--count", std::to_string(rounds(count)), "--output", "line"})
            .out);
    for (std::string& line : lines) line.resize(36);
    return lines;
}

std::vector<std::string> all_solutions(const std::string& line) {
    return lines_of(puzzlesat({"count", line, "--list", "--output", "line", "--engine", "backtrack"}).out);
}

}  // namespace

TEST_CASE("the givens that explain blames have no solution, and with any one fewer they have") {
    int conflicts = 0;
    for (const std::string& line : six_by_six("random", 11, 40)) {
        const Object explained = json_from({"explain", line}).at(0);
        if (explained["status"] != "unsatisfiable") continue;
        ++conflicts;
        require_minimal_conflict(explained, {"solve"}, [&](const Names& givens) {
            std::string kept(36, '.');
            for (const std::string& name : givens) kept[cell_of_six(name)] = line[cell_of_six(name)];
            return kept;
        });
    }
    CHECK(conflicts >= rounds(10));
}

TEST_CASE("the edges and the queens that explain blames are minimal too") {
    int conflicts = 0;
    for (int seed = 0; seed < rounds(30); ++seed) {
        CAPTURE(seed);
        const std::string graph =
            puzzlesat({"generate", "coloring", "12", "--ratio", "2.2", "--seed", std::to_string(seed)}).out;
        const Object explained = json_from({"explain", "-", "--colors", "3"}, graph).at(0);
        if (explained["status"] == "unsatisfiable") {
            ++conflicts;
            require_minimal_conflict(explained, {"solve", "coloring", "--colors", "3"}, [](Names edges) {
                for (std::string& edge : edges) std::ranges::replace(edge, '-', ' ');
                return fmt::format("{}", fmt::join(edges, " / "));
            });
        }
        Random random(seed);
        const std::vector<int> columns = random.permutation(8);
        const std::string board =
            fmt::format("8 r1c{} r4c{} r6c{}", columns[0] + 1, columns[1] + 1, columns[2] + 1);
        const Object queens = json_from({"explain", "queens", board}).at(0);
        if (queens["status"] != "unsatisfiable") continue;
        ++conflicts;
        require_minimal_conflict(queens, {"solve", "queens"}, [](const Names& placed) {
            return fmt::format("8 {}", fmt::join(placed, " "));
        });
    }
    CHECK(conflicts >= rounds(30));
}

TEST_CASE("explain knows which cells all solutions share") {
    for (const std::string& line : six_by_six("planted", 11, 30)) {
        CAPTURE(line);
        const std::vector<std::string> solutions = all_solutions(line);
        const Object explained = json_from({"explain", line}).at(0);
        REQUIRE(explained["unique"] == (solutions.size() == 1));
        if (solutions.size() == 1) continue;
        Names fixed;
        Names differing;
        for (int cell = 0; cell < 36; ++cell) {
            const auto agrees = [&](const std::string& each) { return each[cell] == solutions[0][cell]; };
            if (std::ranges::all_of(solutions, agrees)) fixed.push_back(name_in_six(cell));
            if (explained["solution"][cell] != explained["other_solution"][cell])
                differing.push_back(name_in_six(cell));
        }
        CHECK(explained["fixed"] == fixed);
        CHECK(explained["differing"] == differing);
        CHECK_FALSE(differing.empty());
    }
}

TEST_CASE("the redundant givens are just those that can go") {
    for (const std::string& line : six_by_six("unique", 14, 10)) {
        CAPTURE(line);
        const auto redundant_in = [](const std::string& puzzle) {
            Names names;
            for (int cell = 0; cell < 36; ++cell) {
                std::string poorer = puzzle;
                if (std::exchange(poorer[cell], '.') != '.' && all_solutions(poorer).size() == 1)
                    names.push_back(name_in_six(cell));
            }
            return names;
        };
        const Object explained = json_from({"explain", line, "--redundant"}).at(0);
        CHECK(explained["redundant"] == redundant_in(line));
        std::string least = line;
        for (const std::string name : explained["removable_together"]) least[cell_of_six(name)] = '.';
        CHECK(all_solutions(least).size() == 1);
        CHECK(redundant_in(least).empty());
    }
}

TEST_CASE("on a grid too large for one incremental solver, the redundant givens can go too") {
    Object puzzle = json_from({"generate", "--seed", "1", "--box", "3x6", "--givens", "145"}).at(0);
    const Object explained = json_from({"explain", "-", "--redundant"}, puzzle.dump()).at(0);
    REQUIRE(explained["removable_together"].size() > 1);
    const Names gone = explained["removable_together"];
    for (int cell = 0; cell < 18 * 18; ++cell) {
        if (std::ranges::count(gone, fmt::format("r{}c{}", cell / 18 + 1, cell % 18 + 1)) > 0)
            puzzle["cells"][cell] = 0;
    }
    CHECK(json_from({"count", "-", "--limit", "2"}, puzzle.dump()).at(0)["count"] == 1);
}

TEST_CASE("explain agrees with count on every kind") {
    for (const Kind& each : all_kinds()) {
        const std::string kind(each.name);
        if (kind == "sudoku") continue;
        for (int seed = 0; seed < rounds(15); ++seed) {
            Random random(seed);
            const Sample sample = random_sample(kind, random);
            CAPTURE(kind, sample.text);
            Arguments command{"count", kind, "-"};
            for (const auto& [name, value] : sample.settings)
                command.push_back("--" + (value == "on" ? name : fmt::format("{}={}", name, value)));
            const int count = json_from(command, sample.text).at(0)["count"];
            command[0] = "explain";
            CHECK(puzzlesat(command, sample.text).code == 0);
            command.emplace_back("--redundant");
            const Object explained = json_from(command, sample.text).at(0);
            CHECK(explained.contains("conflict") == (count == 0));
            CHECK(explained.contains("redundant") == (count == 1));
            CHECK(explained.contains("other_solution") == (count > 1));
        }
    }
}

TEST_CASE("the steps fill each blank once, one line each") {
    for (const char* name : {"sudoku-9x9.txt", "sudoku-12x12.txt", "sudoku-16x16.txt"}) {
        const std::string path = source_path(fmt::format("examples/{}", name));
        const Object explained = json_from({"explain", path}).at(0);
        const std::vector<int> cells = json_from({"show", path}).at(0)["cells"];
        std::multiset<std::string> placed;
        for (const Object& step : explained["steps"]) {
            if (step.contains("placed")) placed.insert(step["placed"]["cell"].get<std::string>());
        }
        CHECK(std::ssize(placed) == std::ranges::count(cells, 0));
        CHECK(std::ranges::adjacent_find(placed) == placed.end());
        std::vector<std::string> lines = lines_of(puzzlesat({"explain", path}).out);
        std::erase_if(lines, [](const std::string& line) { return line.starts_with(' '); });
        CHECK(lines.at(explained["steps"].size()).starts_with("grade: "));
    }
    CHECK(puzzlesat({"explain", "1234341221434.21"})
              .out.starts_with("1. lone single: r4c2 is 3, its last candidate\ngrade: lone-single\n"));
    CHECK(json_from({"explain", two_solutions, "--candidates"}).at(0)["steps"][0]["candidates"][2].size() ==
          1);
}

TEST_CASE("what explain finds is marked on the picture") {
    CHECK_CONTAINS(puzzlesat({"explain", "12....3....4...."}).out, "| *1* *2* |  .   .  |");
    const std::string svg = puzzlesat({"explain", "12....3....4....", "--output", "svg"}).out;
    const std::string plain = puzzlesat({"show", "12....3....4....", "--output", "svg"}).out;
    const auto rectangles = [](const std::string& picture) {
        return std::ranges::count_if(lines_of(picture),
                                     [](const std::string& line) { return line.starts_with("<rect"); });
    };
    CHECK(rectangles(svg) == rectangles(plain) + 3);
}

}  // namespace puzzlesat::test
