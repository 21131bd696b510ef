#include <atomic>

#include "engines/portfolio/race.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "model/model.hpp"
#include "solve/options.hpp"

namespace puzzlesat::test {

namespace {

Config for_grids(const std::string& options = "") {
    return make_plan(options_of(options), *find_kind("sudoku")).config;
}

/// Has no solution, and SAT needs many conflicts to see it.
Model crowded(int pigeons) {
    Model model;
    for (int i = 0; i < pigeons; ++i) {
        const Var x = model.add_variable(1, pigeons - 1);
        for (int other = 0; other < i; ++other) model.add({NotEqual{{x}, {Var{other}}}});
    }
    return model;
}

}  // namespace

TEST_CASE("auto is a portfolio until an engine or one of its options is named") {
    CHECK(for_grids().is_portfolio);
    CHECK(for_grids("--engine auto --seed 3 --presolve singles").is_portfolio);
    for (const char* options : {"--engine sat", "--alldiff dual", "--walk reinforce", "--presolve none"}) {
        CHECK_FALSE(for_grids(options).is_portfolio);
    }
    CHECK_FALSE(config_of("").is_portfolio);
    CHECK(for_grids("--engine local").local.walk == Walk::reinforce);
    CHECK(for_grids("--noise 0.1").local.walk == Walk::min_conflicts);
}

TEST_CASE("the portfolio agrees with brute force") {
    int walked = 0;
    for (int seed = 0; seed < rounds(1000); ++seed) {
        Random random(seed);
        const Model model = random_differences(random);
        Config config = for_grids();
        config.presolve = seed % 2 == 0 ? PresolveLevel::none : PresolveLevel::singles;
        const Solutions expected = brute_force(model);
        const Found found = find_all(model, config);
        CAPTURE(seed);
        REQUIRE(found.report.end == Enumeration::exhausted);
        REQUIRE(found.solutions.size() == expected.size());
        REQUIRE(Solutions(found.solutions.begin(), found.solutions.end()) == expected);
        walked += find_first(model, config).report.winner == EngineType::local ? 1 : 0;
    }
    CHECK(walked > rounds(1000) / 10);
}

TEST_CASE("the walk's turns leave SAT's search as it is alone") {
    const Model model = crowded(8);
    const SearchReport alone = find_first(model, for_grids("--engine sat")).report;
    const SearchReport shared = find_first(model, for_grids()).report;
    CHECK(shared.verdict() == Verdict::unsatisfiable);
    CHECK(shared.winner == EngineType::sat);
    CHECK(shared.counters.conflicts == alone.counters.conflicts);
    CHECK(shared.counters.steps > find_first(crowded(4), for_grids()).report.counters.steps);
    CHECK(find_first(model, for_grids()).report.counters.steps == shared.counters.steps);
}

TEST_CASE("a walk that wins at once spares the encoding") {
    Random random(1);
    const Model model = LatinGrid(random_grid({5, 5}, 30, random)).model({Use::solve});
    const Found found = find_first(model, for_grids());
    CHECK(satisfies(found.solutions.at(0), model));
    CHECK(found.report.winner == EngineType::local);
    CHECK(found.report.counters.clauses == 0U);
}

TEST_CASE("racing walks stop at a proof and at a deadline") {
    const auto race = [](const Model& model, const Deadline& deadline) {
        return search(model, {}, for_grids(), {deadline, Executor(3)},
                      [](const Assignment&) { return false; });
    };
    CHECK(race(crowded(9), {}).verdict() == Verdict::unsatisfiable);
    const SearchReport report = race(crowded(30), {1.5, nullptr});
    CHECK(report.verdict() == Verdict::unknown);
    CHECK(report.stop_reason == "the time limit was reached");
}

TEST_CASE("the first solution ends a race") {
    const Model hopeless = crowded(12);
    const Model easy = queens(30);
    Config config = for_grids("--engine local");
    config.local.max_steps.reset();
    const auto loser = load_engine(hopeless, hopeless.domains(), config, {});
    const auto winner = load_engine(easy, easy.domains(), config, {});
    Race race(Executor(2));
    REQUIRE((race.enter(*loser) && race.enter(*winner)));
    while (!race.is_over()) std::this_thread::yield();
    CHECK(satisfies(race.finish().value(), easy));
}

}  // namespace puzzlesat::test
