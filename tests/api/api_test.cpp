#include <algorithm>
#include <future>
#include <set>
#include <sstream>

#include <fmt/format.h>

#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "puzzlesat/puzzlesat.hpp"

namespace puzzlesat::test {

namespace {

using api::Is;

bool go_on(const api::Solution& /*solution*/) {
    return true;
}

/// Each kind of constraint, on x and y from -3 to 3 and a fixed z.
api::Model mixed_model() {
    api::Model model;
    const api::Variable x = model.add_variable(-3, 3);
    const api::Variable y = model.add_variable({-3, -2, -1, 0, 1, 2, 3});
    const api::Variable z = model.add_variable(2, 2);
    model.add_all_different({x, {y, 1}, z});
    model.add_linear({{2, x}, {-1, y}}, Is::at_least, -3);
    model.add_linear({{1, x}, {1, y}}, Is::not_equal, 1, api::Condition{x, Is::at_least, 1});
    model.add_clause({{x, Is::at_most, 1}, {y, Is::not_equal, 3}});
    model.forbid({x, y}, {{0, 0}});
    model.allow({y}, {{-3}, {2}}, api::Condition{x, Is::equal, -1});
    return model;
}

std::set<std::vector<int>> mixed_solutions() {
    std::set<std::vector<int>> all;
    for (int i = 0; i < 49; ++i) {
        const int x = i / 7 - 3;
        const int y = i % 7 - 3;
        const bool differ = x != y + 1 && x != 2 && y + 1 != 2;
        if (differ && 2 * x - y >= -3 && (x < 1 || x + y != 1) && (x <= 1 || y != 3) && (x != 0 || y != 0) &&
            (x != -1 || y == -3 || y == 2))
            all.insert({x, y, 2});
    }
    return all;
}

api::Model pigeons_in_holes(int pigeons) {
    api::Model model;
    std::vector<api::Variable> all;
    while (std::ssize(all) < pigeons) {
        const api::Variable next = model.add_variable(2, pigeons);
        for (const api::Variable other : all) model.add_all_different({next, other});
        all.push_back(next);
    }
    return model;
}

}  // namespace

TEST_CASE("the library enumerates just a model's solutions, on several threads at once") {
    const api::Model model = mixed_model();
    std::vector<std::future<std::multiset<std::vector<int>>>> runs;
    for (const char* options : {"", "--alldiff log", "--engine backtrack", "--inference fc"}) {
        runs.push_back(std::async(std::launch::async, [&model, options] {
            std::multiset<std::vector<int>> found;
            api::enumerate(
                model, [&](const api::Solution& each) { return found.insert(each.values) != found.end(); },
                {.engine_options = options});
            return found;
        }));
    }
    for (auto& each : runs) CHECK(std::ranges::equal(each.get(), mixed_solutions()));
    const api::Result by_x = api::enumerate(model, go_on, {}, {{0}});
    CHECK((by_x.solution_count == 6 && by_x.is_complete));
    CHECK(mixed_solutions().contains(api::solve(model, {.engine = api::Engine::local}).solution.values));
}

TEST_CASE("the library optimises, refutes, and stops when it is told to") {
    api::Model model = mixed_model();
    const api::Model copy = model;
    model.maximise({0});
    const api::Result best = api::solve(model);
    CHECK((best.solution[{0}] == 3 && best.is_complete && best.solution.values.size() == 3));
    model.minimise({0});
    CHECK(api::solve(model).solution[{0}] == -3);
    CHECK_FALSE(api::solve(copy).is_complete);
    CHECK(api::solve(pigeons_in_holes(4)).status == api::Status::unsatisfiable);

    std::atomic<bool> cancel = false;
    auto endless =
        std::async(std::launch::async, [&] { return api::solve(pigeons_in_holes(30), {.cancel = &cancel}); });
    cancel = true;
    CHECK(endless.get().status == api::Status::unknown);
    CHECK_CONTAINS(api::solve(pigeons_in_holes(30), {.time_limit = 0.01}).reason, "time limit");
    CHECK_THROWS_AS(
        api::enumerate(copy,
                       [](const api::Solution& /*solution*/) -> bool { throw std::range_error("own"); }),
        std::range_error);
}

TEST_CASE("the library's DIMACS and its map give just the model's solutions") {
    for (const char* options : {"", "--alldiff log", "--alldiff mixed"}) {
        std::ostringstream cnf;
        const api::VariableMap map = api::write_dimacs(mixed_model(), cnf, {.engine_options = options});
        std::set<std::vector<int>> found;
        for (const Object& line : json_from({"count", "cnf", "-", "--list"}, cnf.str())) {
            if (!line.contains("solution")) continue;
            std::vector<int> values;
            for (const auto& variable : map) {
                for (const auto [value, literal] : variable) {
                    if (line["solution"][std::abs(literal) - 1] == literal) values.push_back(value);
                }
            }
            found.insert(values);
        }
        CHECK(found == mixed_solutions());
    }
}

TEST_CASE("the library solves a Sudoku from text") {
    const std::string path = source_path("examples/sudoku-12x12.txt");
    const api::SudokuResult result = api::solve_sudoku(read_file(path));
    CHECK(result.solution.values == json_from({"solve", path}).at(0)["solution"].get<std::vector<int>>());
    CHECK(result.box_rows * result.box_columns == 12);
    CHECK(api::solve_sudoku("1234341221434.21").line == "1234341221434321");
    CHECK(api::solve_sudoku("11" + std::string(79, '.')).status == api::Status::unsatisfiable);
}

TEST_CASE("the library obeys the rules of a variant, and refuses an unknown one by name") {
    const auto diagonal = api::solve_sudoku(R"({"puzzle": "1342..1.........", "diagonal": true})");
    CHECK(diagonal.line == "1342421324313124");
    CHECK(api::solve_sudoku("1...\n....\n....\n....\ncage 7: r1c1 r1c2\n").status ==
          api::Status::unsatisfiable);
    std::string refusal;
    try {
        refusal = api::solve_sudoku(R"({"puzzle": "1...............", "rules": [{"type": "fog"}]})").line;
    } catch (const api::Error& error) {
        refusal = error.what();
    }
    CHECK_CONTAINS(refusal, "'fog'");
}

TEST_CASE("the library throws its own error for the caller's mistakes") {
    api::Model model = mixed_model();
    CHECK_THROWS_AS(model.add_variable(0, INT32_MAX), api::Error);
    CHECK_THROWS_AS(model.add_clause({{{7}, Is::equal, 1}}), api::Error);
    CHECK_THROWS_AS(model.add_linear({{INT64_MIN, {0}}}, Is::at_least, 0), api::Error);
    CHECK_THROWS_AS(model.allow({{0}}, {{1, 2}}), api::Error);
    CHECK_THROWS_AS(model.minimise({}), api::Error);
    CHECK_THROWS_AS(api::solve(model, {.engine = api::Engine::sat, .engine_options = "--inference fc"}),
                    api::Error);
    CHECK_THROWS_AS(api::solve(model, {.time_limit = -1}), api::Error);
    for (const char* text : {"", "123", "1234341221434.21\n1234341221434.21"})
        CHECK_THROWS_AS(api::solve_sudoku(text), api::Error);
    CHECK(api::enumerate(model, go_on).solution_count == mixed_solutions().size());
}

}  // namespace puzzlesat::test
