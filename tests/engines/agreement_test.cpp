#include <algorithm>
#include <functional>

#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// The models take turns through the configurations, each through a stretch of this length.
void agree_with_brute_force(int model_count, const std::function<Model(Random&)>& make_model,
                            const std::vector<Config>& configs, std::size_t stretch) {
    REQUIRE(model_count * stretch >= 10 * configs.size());
    int solvable = 0;
    std::size_t turn = 0;
    for (int seed = 0; seed < rounds(model_count); ++seed) {
        Random random(seed);
        const Model model = make_model(random);
        const Solutions solutions = brute_force(model);
        const std::vector<Assignment> expected(solutions.begin(), solutions.end());
        solvable += expected.empty() ? 0 : 1;
        for (std::size_t i = 0; i < stretch; ++i) {
            Config config = configs[turn++ % configs.size()];
            config.seed = seed;
            Found found = find_all(model, config);
            std::ranges::sort(found.solutions);
            if (found.solutions != expected || found.report.end != Enumeration::exhausted) {
                FAIL("seed " << seed << ", " << describe(config));
            }
        }
    }
    CHECK(solvable > rounds(model_count) / 4);
    CHECK(solvable < rounds(model_count) * 9 / 10);
}

/// Sparse domains under overlapping constraints, so that Hall sets come and go during the search.
Model random_all_differents(Random& random) {
    Model model;
    constexpr int size = 7;
    for (int i = 0; i < size; ++i) {
        std::vector<int> values = random.permutation(6);
        values.resize(random.between(2, 4));
        model.add_variable(values);
    }
    for (int left = random.between(2, 4); left > 0; --left) {
        std::vector<int> members = random.permutation(size);
        members.resize(random.between(4, 6));
        if (random.percent(10)) members.push_back(members.front());
        AllDifferent constraint;
        for (const int member : members)
            constraint.terms.push_back({Var{member}, random.percent(15) ? 1 : 0});
        model.add({std::move(constraint)});
    }
    return model;
}

/// A stretch covers every technique with every consistency.
std::size_t every_propagation() {
    return all_techniques().size() * consistencies.size();
}

}  // namespace

TEST_CASE("every backtracking setting has the solutions of brute force on mixed models") {
    agree_with_brute_force(3000, random_model, all_backtracking(), every_propagation());
}

TEST_CASE("every backtracking setting has the solutions of brute force on networks that need search") {
    agree_with_brute_force(600, random_network, all_backtracking(), every_propagation());
}

TEST_CASE("every SAT encoding has the solutions of brute force on the same models") {
    std::vector<Config> configs;
    for (const AmoRow& amo : amo_encodings) {
        for (const AllDiffRow& alldiff : alldiff_encodings) {
            configs.push_back(config_of("--presolve none"));
            configs.back().encoding = {alldiff.value, amo.value};
        }
    }
    agree_with_brute_force(3000, random_model, configs, alldiff_encodings.size());
    agree_with_brute_force(600, random_network, configs, alldiff_encodings.size());
}

TEST_CASE(
    "lazy AllDifferent has the solutions of brute force, or is refused where CaDiCaL lacks its interface") {
    if (!CadicalSolver::takes_propagators()) {
        CHECK_THROWS_AS(config_of("--alldiff lazy"), UserError);
        return;
    }
    std::vector<Config> configs;
    for (const char* more :
         {"--presolve none", "--presolve none --int order --tuning stock", "--presolve singles"})
        configs.push_back(config_of(std::string("--alldiff lazy ") + more));
    agree_with_brute_force(1000, random_model, configs, 1);
    agree_with_brute_force(1500, random_all_differents, configs, 1);

    // Pigeons that each miss one hole: resolution needs very many conflicts, and a matching none.
    Model pigeons;
    AllDifferent apart;
    for (int i = 0; i < 30; ++i) apart.terms.push_back({pigeons.add_variable(1 + i % 2, 28 + i % 2)});
    pigeons.add({apart});
    const Found found = find_all(pigeons, configs.front());
    CHECK((found.solutions.empty() && found.report.counters.conflicts <= 1U));
}

TEST_CASE("backtracking after presolve has the solutions of brute force") {
    std::vector<Config> configs;
    for (const char* level : {"singles", "gac", "probe"}) {
        configs.push_back(config_of(std::string("--engine backtrack --presolve ") + level));
    }
    agree_with_brute_force(1000, random_model, configs, configs.size());
    agree_with_brute_force(300, random_network, configs, configs.size());
}

}  // namespace puzzlesat::test
