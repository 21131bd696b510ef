#include "engines/engine.hpp"

#include <algorithm>

#include "engines/loaders.hpp"
#include "engines/search.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/sudokus.hpp"
#include "model/model.hpp"
#include "propagation/bit_sets/network.hpp"

namespace puzzlesat::test {

namespace {

Solutions where_all_hold(Solutions solutions, std::span<const Condition> conditions) {
    std::erase_if(solutions, [&](const Assignment& values) {
        return !std::ranges::all_of(
            conditions, [&](const Condition& each) { return each.holds_for(values[each.var.index]); });
    });
    return solutions;
}

/// SAT for half of the seeds, and backtracking for the others.
Config any_complete_engine(Random& random) {
    static const std::vector<Config> backtracking = all_backtracking();
    if (random.percent(50)) return backtracking[random.next() % backtracking.size()];
    const std::vector<EncodingOptions> encodings = all_encodings();
    Config config;
    config.encoding = encodings[random.next() % encodings.size()];
    return config;
}

/// A third of the time, and where it can, the search on bit sets: alone, or beside SAT from its first step.
std::unique_ptr<Engine> any_loaded_engine(const Model& model, Random& random) {
    const Config config = any_complete_engine(random);
    if (!has_bit_filters(model) || random.percent(66)) return load_engine(model, model.domains(), config, {});
    return load_bit_set_engine(model, model.domains(), config, {}, random.between(0, 20));
}

Model pigeonhole(int pigeons, int holes) {
    Model model;
    AllDifferent constraint;
    for (int i = 0; i < pigeons; ++i) constraint.terms.push_back({model.add_variable(1, holes)});
    model.add({constraint});
    return model;
}

}  // namespace

TEST_CASE("assumptions and added clauses and cores agree with brute force") {
    for (int seed = 0; seed < 1200; ++seed) {
        Random random(seed);
        const Model model = random_model(random);
        const auto engine = any_loaded_engine(model, random);
        Solutions left = brute_force(model);
        for (int step = 0; step < 8; ++step) {
            CAPTURE(seed, step);
            std::vector<Condition> assumptions(random.between(0, 3));
            for (Condition& assumption : assumptions) assumption = random_condition(model, random);
            engine->hint(random_condition(model, random).var, random.between(-1, 4));

            const Solutions expected = where_all_hold(left, assumptions);
            REQUIRE(engine->solve(assumptions, {}) ==
                    (expected.empty() ? Verdict::unsatisfiable : Verdict::solved));
            if (expected.empty()) {
                REQUIRE(where_all_hold(left, engine->failed_assumptions()).empty());
                for (const Condition& failed : engine->failed_assumptions()) {
                    REQUIRE(std::ranges::count(assumptions, failed) > 0);
                }
            } else {
                REQUIRE(expected.contains(engine->solution()));
            }

            const Clause clause{{random_condition(model, random), random_condition(model, random),
                                 random_condition(model, random)}};
            engine->add_clause(clause);
            std::erase_if(left, [&](const Assignment& values) {
                return std::ranges::none_of(clause.conditions, [&](const Condition& each) {
                    return each.holds_for(values[each.var.index]);
                });
            });
        }
    }
}

TEST_CASE("enumeration projects onto the chosen variables and resumes") {
    for (int seed = 0; seed < 2000; ++seed) {
        Random random(seed);
        const Model model = seed % 2 == 0 ? random_model(random) : random_network(random);
        std::vector<Var> chosen = all_variables(model);
        chosen.resize(random.between(0, model.variable_count()));
        const auto project = [&](Assignment values) {
            values.resize(chosen.size());
            return values;
        };
        std::set<Assignment> expected;
        for (const Assignment& solution : brute_force(model)) expected.insert(project(solution));

        std::vector<Assignment> found;
        const auto engine = any_loaded_engine(model, random);
        const auto take_some = [&](const Assignment& solution) {
            found.push_back(project(solution));
            return random.percent(50);
        };
        int questions = 0;
        const Budget budget{{}, random.percent(50) ? std::optional(1) : std::nullopt};
        while (engine->enumerate(chosen, budget, take_some) != Enumeration::exhausted) {
            REQUIRE(found.size() <= expected.size());
            // Another question in between must not disturb it, and finds only what is yet to be visited.
            if (random.percent(80) || ++questions > 5) continue;
            REQUIRE((engine->solve({}, {}) == Verdict::solved) == (found.size() < expected.size()));
        }
        std::ranges::sort(found);
        CAPTURE(seed);
        REQUIRE(found == std::vector(expected.begin(), expected.end()));
    }
}

TEST_CASE("a search that runs out of effort is unknown and resumes") {
    const Model model = pigeonhole(7, 6);
    for (const char* options : {"--engine sat", "--inference ac3"}) {
        const auto engine = load_engine(model, model.domains(), config_of(options), {});
        const Budget little{{}, 20};
        REQUIRE(engine->solve({}, little) == Verdict::unknown);
        Verdict verdict = Verdict::unknown;
        for (int round = 0; round < 10'000 && verdict == Verdict::unknown; ++round) {
            verdict = engine->solve({}, little);
        }
        CHECK(verdict == Verdict::unsatisfiable);
        CHECK(std::max(engine->counters().conflicts, engine->counters().dead_ends) > 20U);
    }
}

TEST_CASE("backtracking that is interrupted again and again visits the same solutions") {
    const Model model = queens(9);
    const Config config = config_of("--value-order lcv");
    const auto engine = load_engine(model, model.domains(), config, {});
    CancelFlag cancel = false;
    std::vector<Assignment> found;
    const auto interrupt = [&](const Assignment& solution) {
        found.push_back(solution);
        return cancel = true;
    };
    int interruptions = 0;
    for (; engine->enumerate(all_variables(model), {{{}, &cancel}, {}}, interrupt) != Enumeration::exhausted;
         cancel = false) {
        ++interruptions;
    }
    CHECK(interruptions > 10);
    CHECK(found == find_all(model, config).solutions);
}

TEST_CASE("hints that form a solution are followed") {
    const Model model = pigeonhole(6, 6);
    const Assignment wanted{3, 6, 1, 5, 2, 4};
    std::vector<std::string> settings{"--engine backtrack"};
    for (const std::string& name : names_in(alldiff_encodings))
        settings.push_back("--amo pairwise --alldiff " + name);
    for (const std::string& options : settings) {
        const auto engine = load_engine(model, model.domains(), config_of(options), {});
        for (const Var x : all_variables(model)) engine->hint(x, wanted[x.index]);
        INFO(options);
        REQUIRE(engine->solve({}, {}) == Verdict::solved);
        CHECK(engine->solution() == wanted);
    }
}

TEST_CASE("a search that is guided by beliefs can be cut short and resumed and asked again") {
    Random random(5);
    const Model model = LatinGrid(random_grid({5, 5}, 45, random)).model({Use::solve});
    const Domains domains = presolve(model, PresolveLevel::singles, {}).value_or(Domains{});
    for (const int effort : {1, 700, 1'000'000}) {
        const auto engine = load_engine(model, domains, {}, {});
        REQUIRE(engine->counters().variables > 1000);
        Verdict verdict = engine->solve({}, {{}, effort});
        if (verdict == Verdict::unknown) verdict = engine->solve({}, {});
        REQUIRE(verdict == Verdict::solved);
        CHECK(satisfies(engine->solution(), model));
    }

    // Two open cells of a row that are made to share a value.
    const auto engine = load_engine(model, domains, {}, {});
    for (int value = 1; value <= 25; ++value) {
        std::vector<Condition> clash;
        for (int cell = 0; cell < 25; ++cell) {
            if (domains.contains(Var{cell}, value)) clash.push_back({Var{cell}, Relation::equal, value});
        }
        if (clash.size() < 2) continue;
        REQUIRE(engine->solve(clash, {}) == Verdict::unsatisfiable);
        CHECK(engine->failed_assumptions().size() == 2);
    }
}

TEST_CASE("a deadline during search gives unknown and not unsatisfiable") {
    const Model model = pigeonhole(30, 29);
    for (const char* options : {"--presolve none", "--inference none", "--inference ac3 --restarts"}) {
        const SearchReport report = search(model, {}, config_of(options), {Deadline(0.2, nullptr)},
                                           [](const Assignment&) { return true; });
        CHECK(report.verdict() == Verdict::unknown);
        CHECK(report.stop_reason == "the time limit was reached");
    }
}

}  // namespace puzzlesat::test
