// The library's calls on puzzles of any kind, and on models with functions. The Python tests hold each
// function, global constraint and encoder to brute force.

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "kinds/kind.hpp"
#include "puzzlesat/puzzlesat.hpp"

namespace puzzlesat::test {

namespace {

using api::Is;

std::string command_output(const std::vector<std::string>& arguments, const std::string& input = {}) {
    return puzzlesat(arguments, input).out;
}

/// CaDiCaL's model of the clauses, or nothing.
std::optional<std::vector<int>> model_of_clauses(const api::Clauses& clauses, int variables) {
    std::string text = fmt::format("p cnf {} {}\n", variables, clauses.size());
    for (const std::vector<int>& clause : clauses) text += fmt::format("{} 0\n", fmt::join(clause, " "));
    const api::Result result = api::solve(api::parse(text));
    if (result.status != api::Status::solved) return std::nullopt;
    std::vector<int> literals(variables);
    for (int i = 0; i < variables; ++i) literals[i] = result.solution.values[i] == 1 ? i + 1 : -i - 1;
    return literals;
}

}  // namespace

TEST_CASE("the library reads, solves, counts and draws each kind as the commands do") {
    for (const auto& file : std::filesystem::directory_iterator(source_path("examples"))) {
        const std::string name = file.path().filename();
        const std::string kind = name.substr(0, name.find('-'));
        if (find_kind(kind) == nullptr || name == "sudoku-36x36.txt") continue;
        CAPTURE(name);
        const api::Puzzle puzzle = api::Reader::open(file.path(), {.kind = kind}).next().value();
        CHECK(command_output({"show", kind, file.path(), "--output", "line"})
                  .starts_with(api::draw(puzzle, "line")));
        const api::Result result = api::solve(puzzle);
        const Object expected = json_from({"solve", kind, file.path(), "--threads", "1"}).at(0);
        CHECK(Object::parse(api::draw(puzzle, result.solution, "json"))["solution"] == expected["solution"]);
        CHECK_FALSE(api::broken_rule(puzzle, api::draw(puzzle, result.solution)));
        CHECK(api::broken_rule(puzzle, api::Solution{}));
        if (kind == "coloring") continue;
        CHECK(api::count(puzzle, 20).solutions ==
              json_from({"count", kind, file.path(), "--limit", "20"}).at(0)["count"].dump());
    }
}

TEST_CASE("the library generates, rates, explains and compares as the commands do") {
    const api::Generated made = api::generate({.options = {{"difficulty", "medium"}}}, {.seed = 3}).at(0);
    CHECK(made.json ==
          command_output({"generate", "--difficulty", "medium", "--seed", "3", "--output", "json"}));
    const std::string line(trim(api::draw(made.puzzle, "line"), "\n"));
    CHECK(api::rate(made.puzzle).rating == json_from({"rate", line}).at(0)["rating"].get<double>());
    CHECK(api::explain(made.puzzle).text == command_output({"explain", line}));
    CHECK(api::explain(made.puzzle, api::Topic::hint).steps.size() == 1);
    CHECK(api::explain(api::parse("1..1............")).conflict == std::vector<std::string>{"r1c1", "r1c4"});

    const api::Comparison comparison =
        api::compare(made.puzzle, {{"FC: --inference fc", "--engine sat --presolve none"}});
    REQUIRE(comparison.trials.size() == 2);
    CHECK((comparison.disagreement.empty() && comparison.trials[0].configuration == "FC"));
    CHECK(comparison.trials[0].stats.counters.at("nodes") > 0);
    CHECK(comparison.trials[1].solution.values == made.solution.value().values);

    const std::atomic<bool> cancel = true;
    CHECK_THROWS_AS(api::generate({}, {.cancel = &cancel}), api::Unfinished);
    CHECK_THROWS_AS(api::generate({.kind = "magic"}), api::Error);
    CHECK_THROWS_AS(api::parse("8", {.kind = "queens", .options = {{"distinct", "perhaps"}}}), api::Error);
}

TEST_CASE("the library's formula is the command's, and decodes a model or a solver's answer") {
    const std::string path = source_path("examples/sudoku-4x4.txt");
    const api::Puzzle puzzle = api::read(path);
    const api::Formula formula(puzzle, {.engine_options = "--presolve none --alldiff log"});
    std::ostringstream cnf;
    formula.write(cnf);
    CHECK(cnf.str() == command_output({"encode", path, "--presolve", "none", "--alldiff", "log"}));

    const std::vector<int> expected = api::solve(puzzle).solution.values;
    CHECK(formula.decode(model_of_clauses(formula.clauses(), formula.variable_count()).value()).values ==
          expected);
    CHECK(api::decode(cnf.str(), command_output({"solve", "cnf", "-"}, cnf.str())).solution.values ==
          expected);
    CHECK_THROWS_AS(formula.decode({}), api::Error);
    CHECK_THROWS_AS(api::decode(cnf.str(), "s UNSATISFIABLE\n"), api::Error);
}

TEST_CASE(
    "a model's functions and global constraints keep just its solutions, whatever the size of their values") {
    api::Model model;
    const api::Variable x = model.add_variable(-4, 4);
    const api::Variable y = model.add_variable({-3, -1, 2, 3});
    const api::Variable large = model.product(model.sum({{1LL << 40U, x}}), y);
    model.add_linear({{1, model.remainder(x, y)}, {1, model.absolute(model.quotient(x, y))}}, Is::at_least,
                     1);
    model.add_lex_less({model.minimum({x, y})},
                       {model.element({x, y}, model.truth({{1, x}}, Is::at_most, 0))}, true);
    model.add_no_overlap({{x, model.add_variable(2, 2)}, {y, model.add_variable(1, 1)}});
    const int size = model.variable_count();
    CHECK_THROWS_AS(model.quotient(y, x), api::Error);
    CHECK_THROWS_AS(model.product(large, large), api::Error);
    CHECK(model.variable_count() == size);

    std::set<std::vector<Value>> expected;
    for (Value a = -4; a <= 4; ++a) {
        for (const Value b : {-3, -1, 2, 3}) {
            if (a - floor_of(a, b) * b + std::abs(floor_of(a, b)) >= 1 && (a + 2 <= b || b + 1 <= a))
                expected.insert({a, b, a * b * (1LL << 40U)});
        }
    }
    for (const api::Engine engine : {api::Engine::automatic, api::Engine::sat, api::Engine::backtrack}) {
        std::set<std::vector<Value>> found;
        const auto keep = [&](const api::Solution& each) {
            CHECK(each.values.empty() == (each[x] != 0));
            return found.insert({each[x], each[y], each.wide_values[large.index]}).second;
        };
        CHECK(api::enumerate(model, keep, {.engine = engine}).is_complete);
        CHECK(found == expected);
    }
    model.maximise(large);
    CHECK(api::solve(model).objective ==
          std::ranges::max(expected, {}, [](const auto& each) { return each[2]; })[2]);
    CHECK_THROWS_AS(api::solve(model).solution[large], api::Error);
}

TEST_CASE("the library's solver answers under assumptions, takes clauses, and gives minimal cores") {
    api::Model model;
    const std::vector slots{model.add_variable(1, 3), model.add_variable(1, 3), model.add_variable(1, 3)};
    model.add_all_different({slots.begin(), slots.end()});
    for (const api::Engine engine : {api::Engine::automatic, api::Engine::backtrack}) {
        api::Solver solver(model, {.engine = engine});
        const api::Reply blocked = solver.solve({{{slots[2], Is::at_least, 1},
                                                  {slots[0], Is::equal, 2},
                                                  {slots[2], Is::not_equal, 9},
                                                  {slots[1], Is::equal, 2}},
                                                 true});
        REQUIRE(blocked.core.size() == 2);
        CHECK((blocked.core[0].variable.index == 0 && blocked.core[1].variable.index == 1));
        solver.add_clause({{slots[1], Is::at_least, 3}});
        CHECK(solver.solve({{{slots[0], Is::equal, 2}}}).solution.values == std::vector{2, 3, 1});
        CHECK_THROWS_AS(solver.add_clause({{{3}, Is::equal, 1}}), api::Error);
        solver.add_clause({});
        CHECK(solver.solve().status == api::Status::unsatisfiable);
    }
}

TEST_CASE("the library's encoder keeps its helpers apart from the caller's variables") {
    api::Encoder encoder(5);
    api::Clauses clauses = encoder.cardinality({1, 2, 3, -4, 5}, Is::equal, 2, "totalizer");
    CHECK_THROWS_AS(encoder.at_most_one({1, 6}), api::Error);
    const int own = encoder.new_variable();
    for (const api::Clauses& more : {encoder.pseudo_boolean({1, 2, own}, {4, 3, -2}, Is::at_least, 6),
                                     encoder.all_different({{{7, own}, {8, 1}}})})
        clauses.insert(clauses.end(), more.begin(), more.end());
    const std::vector<int> literals = model_of_clauses(clauses, encoder.top()).value();
    CHECK(std::ranges::equal(std::span(literals).first(5), std::array{1, 2, -3, 4, -5}));
    CHECK(literals[own - 1] == -own);
}

TEST_CASE("the library solves a batch in place, and leaves a puzzle that has no solution") {
    const api::Generated made = api::generate({}).at(0);
    const auto givens = Object::parse(made.json)["cells"].get<std::vector<std::uint8_t>>();
    for (const api::Engine engine : {api::Engine::automatic, api::Engine::sat}) {
        std::vector<std::uint8_t> cells = givens;
        cells.resize(2 * givens.size(), 1);
        CHECK(api::solve_sudoku_batch(cells, {.engine = engine, .threads = 2}) ==
              std::vector{api::Status::solved, api::Status::unsatisfiable});
        CHECK(std::ranges::equal(std::span(cells).first(81), made.solution.value().values));
        CHECK(std::ranges::count(std::span(cells).last(81), 1) == 81);
    }
}

}  // namespace puzzlesat::test
