#include <algorithm>
#include <array>
#include <map>

#include "engines/learning/loader.hpp"
#include "engines/team/strategy.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/models.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

Model random_model_for_learning(int seed, Random& random) {
    constexpr std::array makers{random_model, random_model, random_network, random_arithmetic,
                                random_differences};
    return makers[seed % makers.size()](random);
}

/// Short sums, a precedence and an AllDifferent.
Model random_optimisation(Random& random) {
    Model model;
    const int count = random.between(4, 7);
    for (int i = 0; i < count; ++i) {
        const int low = random.between(-2, 1);
        model.add_variable(low, low + (i < 2 ? 8 : random.between(1, 2)));
    }
    const std::vector<Var> vars = all_variables(model);
    const auto any = [&] { return vars[random.below(vars.size())]; };
    for (int left = random.between(1, 8); left > 0; --left) {
        Linear limit{{}, Comparison::at_most, random.between(-2, 6)};
        for (int terms = random.between(2, 4); terms > 0; --terms)
            limit.terms.push_back({random.between(-3, 3), any()});
        model.add(
            {limit, random.percent(30) ? std::optional(random_condition(model, random)) : std::nullopt});
    }
    model.add(
        {Linear{{{1, vars[0]}, {-1, vars[1]}}, Comparison::at_most, -2}, random_condition(model, random)});
    model.add({AllDifferent{{{vars[0]}, {vars[2]}, {vars[3]}}}});
    return model;
}

std::unique_ptr<Strategy> numbered_strategy(int number, Contest& contest, int seed) {
    if (number == 0) return make_learning_descent(contest, seed, nullptr);
    if (number == 1) return make_sat_descent(contest);
    return number == 2 ? make_core_search(contest) : make_neighbourhood_search(contest, seed);
}

}  // namespace

TEST_CASE("the learning engine finds the solutions of brute force, and its failed assumptions have none") {
    for (int seed = 0; seed < rounds(4000); ++seed) {
        Random random(seed);
        const Model model = random_model_for_learning(seed, random);
        if (!learning::fits_learning(model) || model.variable_count() == 0) continue;
        CAPTURE(seed);
        const Solutions expected = brute_force(model);
        const auto allows = [&](const std::vector<Condition>& conditions) {
            return std::ranges::any_of(expected, [&](const Assignment& solution) {
                return std::ranges::all_of(
                    conditions, [&](Condition each) { return each.holds_for(solution[each.var.index]); });
            });
        };
        learning::LearningEngine engine(model, seed, {});
        for (int question = 0; question < 4; ++question) {
            std::vector<Condition> assumptions(random.between(0, 3));
            for (Condition& each : assumptions) each = random_condition(model, random);
            const Verdict verdict =
                engine.solve_near(assumptions, std::array{random_condition(model, random)}, {});
            REQUIRE((verdict == Verdict::solved) == allows(assumptions));
            REQUIRE((verdict == Verdict::solved ? expected.contains(engine.solution())
                                                : !allows(engine.failed_assumptions())));
        }
        Solutions found;
        engine.enumerate(all_variables(model), {},
                         [&](const Assignment& solution) { return found.insert(solution).second; });
        REQUIRE(found == expected);
    }
}

TEST_CASE("the learning engine counts queens through restarts and forgetting") {
    const Model model = queens(10);
    learning::LearningEngine engine(model, 0, {});
    int found = 0;
    engine.enumerate(all_variables(model), {},
                     [&](const Assignment& solution) { return satisfies(solution, model) && ++found > 0; });
    CHECK(found == 724);
    CHECK(engine.counters().conflicts > 5000U);
}

TEST_CASE("each strategy of a team reaches the optimum of brute force alone") {
    for (int seed = 0; seed < rounds(600); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Model model = random_optimisation(random);
        Linear cost;
        for (const Var x : all_variables(model)) cost.terms.push_back({random.between(-9, 9), x});
        std::multimap<Value, Assignment> by_cost;
        for (Assignment solution : brute_force(model)) {
            Value total = 0;
            for (const auto [weight, x] : cost.terms) total += weight * solution[x.index];
            solution.push_back(total);
            by_cost.emplace(total, std::move(solution));
        }
        model.minimise(cost.terms.emplace_back(WeightedTerm{-1, model.add_variable(-400, 400)}).var);
        model.add({cost});

        const ImprovementVisitor check = [&](const Assignment& solution) {
            REQUIRE(satisfies(solution, model));
            return solution.back();
        };
        const BoundsVisitor check_bound = [&](std::optional<Value> /*best*/, Value least) {
            REQUIRE((by_cost.empty() || least <= by_cost.begin()->first));
        };
        const Config config = config_of("--learning --relaxation --alldiff mixed");
        const EngineLoader load = load_engine;
        for (int kind = 0; kind < (by_cost.empty() ? 3 : 4); ++kind) {
            CAPTURE(kind);
            Incumbent incumbent(model, std::nullopt, check, check_bound);
            if (!by_cost.empty() && (kind == 3 || random.percent(30)))
                incumbent.offer(by_cost.rbegin()->second, nullptr);
            Contest contest{model,  objective_sum(model),
                            config, {Deadline().unless(incumbent.is_closed())},
                            load,   incumbent,
                            1000};
            const std::unique_ptr<Strategy> strategy = numbered_strategy(kind, contest, seed);
            while (!incumbent.is_closed()) strategy->take_turn(contest.resources.deadline);
            REQUIRE(incumbent.state().best ==
                    (by_cost.empty() ? std::nullopt : std::optional(by_cost.begin()->first)));
        }
    }
}

TEST_CASE("a team's walk finds a first solution, and then stands back") {
    Model model = queens(30);
    model.minimise(Var{0});
    const ImprovementVisitor check = [&](const Assignment& solution) {
        REQUIRE(satisfies(solution, model));
        return solution.front();
    };
    const BoundsVisitor no_visitor;
    const Config config;
    const EngineLoader load = load_engine;
    Incumbent incumbent(model, std::nullopt, check, no_visitor);
    Contest contest{model, objective_sum(model), config, {}, load, incumbent};
    const std::unique_ptr<Strategy> walk = make_first_walk(contest);
    walk->take_turn({});
    CHECK(incumbent.published().has_value());
    CHECK(!walk->is_ready());
}

}  // namespace puzzlesat::test
