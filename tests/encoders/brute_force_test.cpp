#include "engines/sat/cadical_solver.hpp"
#include "engines/search.hpp"
#include "harness/catch.hpp"
#include "harness/models.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

Solutions solutions_by_search(const Model& model, const Config& config) {
    Solutions found;
    const SearchReport report =
        search(model, all_variables(model), config, {}, [&](const Assignment& solution) {
            found.insert(solution);
            return true;
        });
    REQUIRE(report.end == Enumeration::exhausted);
    REQUIRE(report.solutions == found.size());
    return found;
}

void check_against_brute_force(AllDiffEncoding alldiff) {
    constexpr int model_count = rounds(400);
    int solvable = 0;
    for (int seed = 0; seed < model_count; ++seed) {
        Random random(seed);
        const Model model = random_model(random);
        const Solutions expected = brute_force(model);
        solvable += expected.empty() ? 0 : 1;
        for (const AmoRow& amo : amo_encodings) {
            const auto some_presolve = presolve_levels[random.between(1, 3)].value;
            for (const PresolveLevel level : {PresolveLevel::none, some_presolve}) {
                Config config;
                config.encoding = {alldiff, amo.value};
                config.presolve = level;
                config.tuning = random.percent(80) ? SatTuning::puzzles : SatTuning::stock;
                INFO("seed " << seed << ", " << describe(config.encoding) << " --presolve "
                             << name_of(presolve_levels, level));
                REQUIRE(solutions_by_search(model, config) == expected);
            }
        }
    }
    // Both verdicts are common, or one direction would go untested.
    CHECK(solvable > model_count / 3);
    CHECK(solvable < model_count * 4 / 5);
}

}  // namespace

TEST_CASE("the conflict encoding has exactly the solutions of brute force") {
    check_against_brute_force(AllDiffEncoding::conflict);
}

TEST_CASE("the dual encoding has exactly the solutions of brute force") {
    check_against_brute_force(AllDiffEncoding::dual);
}

TEST_CASE("the order encoding has exactly the solutions of brute force") {
    check_against_brute_force(AllDiffEncoding::order);
}

TEST_CASE("the log encoding has exactly the solutions of brute force") {
    check_against_brute_force(AllDiffEncoding::log);
}

TEST_CASE("the order encoding is exact where its intervals are bounded") {
    for (int seed = 0; seed < 40; ++seed) {
        // Short, overlapping domains along more than 16 values, with a few that reach across all of them.
        Random random(seed);
        Model model;
        AllDifferent constraint;
        for (int i = 0; i < 5; ++i) {
            const int low = random.between(1, 4);
            constraint.terms.push_back({model.add_variable(low, low + random.between(1, 2))});
        }
        constraint.terms.push_back({model.add_variable(-5, 14), random.between(0, 3)});
        model.add({constraint});
        Config config;
        config.encoding.alldiff = AllDiffEncoding::order;
        config.presolve = PresolveLevel::none;
        CAPTURE(seed);
        REQUIRE(solutions_by_search(model, config) == brute_force(model));
    }
}

TEST_CASE("every view agrees with the canonical one") {
    const std::vector<int> values{-70, -2, 0, 1, 5, 64};
    for (const auto& [view, name] : views) {
        INFO(name);
        Domains domains;
        const Var x = domains.add(values);
        CadicalSolver solver(SatTuning::stock, 0);
        Formula formula(solver, {});
        LiteralStore store(domains, {view}, at_most_one_pairwise, formula);
        for (std::size_t rank = 0; rank < values.size(); ++rank) {
            std::vector<Lit> consequences;
            consequences.reserve(3 + 2 * values.size());
            for (int b = 0; view != View::log && b < 3; ++b)
                consequences.push_back(agrees_with(store.bit(x, b), b, rank));
            std::ranges::copy_if(store.log_view(x).spelling(values[rank]), std::back_inserter(consequences),
                                 [](Lit lit) { return !lit.is_true(); });
            for (const int other : values) {
                consequences.push_back(other == values[rank] ? store.equals(x, other)
                                                             : ~store.equals(x, other));
                consequences.push_back(other >= values[rank] ? store.at_most(x, other)
                                                             : ~store.at_most(x, other));
            }
            const Lit chosen = store.equals(x, values[rank]);
            REQUIRE(solver.solve(std::vector{chosen}, {}, {}) == Verdict::solved);
            REQUIRE(store.decode([&](int variable) { return solver.is_true(variable); }) ==
                    Assignment{values[rank]});
            for (const Lit lit : consequences) {
                if (!lit.is_true()) {
                    REQUIRE(solver.solve(std::vector{chosen, ~lit}, {}, {}) == Verdict::unsatisfiable);
                }
            }
        }
    }
}

}  // namespace puzzlesat::test
