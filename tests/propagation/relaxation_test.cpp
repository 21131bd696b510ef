#include "propagation/relaxation/relaxation.hpp"

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/models.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// Sums and clauses on a few small variables, and a cost that one more sum defines or holds up.
Model random_program(Random& random) {
    Model model;
    const int count = random.between(3, 7);
    const int scale = random.percent(20) ? 100'003 : 1;
    for (int i = 0; i < count; ++i) {
        const int low = random.percent(70) ? 0 : random.between(-2, 2);
        model.add_variable(low, low + (random.percent(75) ? 1 : 2));
    }
    const auto random_sum = [&](int percent) {
        Linear sum{{}, random.percent(80) ? Comparison::at_most : Comparison::equal};
        for (int i = 0; i < count; ++i) {
            if (random.percent(percent)) sum.terms.push_back({random.between(-4, 9), Var{i}});
        }
        return sum;
    };
    for (int left = random.between(1, 3); left > 0; --left) {
        Linear sum = random_sum(70);
        sum.bound = random.between(0, 12);
        model.add({sum, random.percent(10) ? std::optional(random_condition(model, random)) : std::nullopt});
    }
    while (random.percent(50))
        model.add({Clause{{random_condition(model, random), random_condition(model, random)}}});

    Linear cost = random_sum(100);
    for (WeightedTerm& term : cost.terms) term.coefficient *= -scale;
    std::vector<Value> costs;
    for (Value value = -14; value <= 14; ++value) costs.push_back(value * scale);
    const Var total = model.add_variable(IntegerSet(costs));
    cost.terms.push_back({-1, total});
    model.add({cost});
    model.minimise(total);
    return model;
}

Model pigeons_as_sums(int pigeons, int holes) {
    Model model;
    std::vector<Linear> crowds(holes, Linear{{}, Comparison::at_most, 1});
    for (int pigeon = 0; pigeon < pigeons; ++pigeon) {
        Clause somewhere;
        for (Linear& crowd : crowds) {
            crowd.terms.push_back({1, model.add_variable(0, 1)});
            somewhere.conditions.push_back({crowd.terms.back().var, Relation::equal, 1});
        }
        model.add({somewhere});
    }
    for (const Linear& crowd : crowds) model.add({crowd});
    return model;
}

}  // namespace

TEST_CASE("a tightened model has just the solutions within the range of costs") {
    int strengthened = 0;
    int refuted = 0;
    for (int seed = 0; seed < rounds(700); ++seed) {
        Random random(seed);
        const Model model = random_program(random);
        const Var cost = model.objective().value();
        const Value highest =
            model.domains().value_at(cost, random.between(0, model.domains().size(cost) - 1));
        Solutions expected = brute_force(model);
        CAPTURE(seed);
        if (is_refuted_by_relaxation(model, model.domains(), {})) {
            ++refuted;
            REQUIRE(expected.empty());
        }
        std::erase_if(expected, [&](const Assignment& solution) { return solution[cost.index] > highest; });
        const std::optional<Tightening> tight =
            tightened_for(model, model.domains(), {-largest_value, highest}, PresolveLevel::singles, {});
        REQUIRE((tight ? brute_force(tight->model) : Solutions()) == expected);
        strengthened += tight && tight->model.constraints().size() == model.constraints().size() + 2 ? 1 : 0;
    }
    CHECK((strengthened > 0 && refuted > 0));
}

TEST_CASE("the relaxation counts pigeons") {
    const Model crowded = pigeons_as_sums(30, 29);
    for (const char* engine : {"--engine sat", "--engine backtrack"}) {
        const Found found = find_first(crowded, config_of(std::string(engine) + " --relaxation"));
        CHECK(found.report.verdict() == Verdict::unsatisfiable);
    }
    const Model full = pigeons_as_sums(30, 30);
    CHECK_FALSE(is_refuted_by_relaxation(full, full.domains(), {}));
}

TEST_CASE("the best knapsack is that of dynamic programming when the model is tightened on the way") {
    int reloads = 0;
    for (int seed = 0; seed < rounds(6); ++seed) {
        Random random(seed);
        constexpr int capacity = 900;
        Model model;
        Linear load{{}, Comparison::at_most, capacity};
        Linear worth;
        std::vector<Value> best(capacity + 1);
        for (int item = 0; item < 36; ++item) {
            const Var x = model.add_variable(0, 1);
            const int weight = random.between(1, 100);
            const int value = random.between(1, 1000);
            load.terms.push_back({weight, x});
            worth.terms.push_back({value, x});
            for (int room = capacity; room >= weight; --room)
                best[room] = std::max(best[room], best[room - weight] + value);
        }
        const Var total = model.add_variable(0, 36'000);
        worth.terms.push_back({-1, total});
        model.add({load});
        model.add({worth});
        model.minimise(model.add_image(Sign::minus, {total}));
        int loads = 0;
        const auto counting = [&](const Model& same, Domains domains, const Config& config,
                                  const Resources& resources) {
            ++loads;
            return load_engine(same, std::move(domains), config, resources);
        };
        const Config config =
            config_of(seed % 2 == 0 ? "--alldiff mixed --relaxation" : "--engine backtrack --relaxation");
        const SearchReport report = minimise(
            model, std::nullopt, config, {},
            [&](const Assignment& solution) { return -solution[total.index]; }, counting);
        CAPTURE(seed);
        CHECK((report.objective == -best.back() && report.lower_bound == -best.back()));
        reloads += loads - 1;
    }
    CHECK(reloads > 0);
}

}  // namespace puzzlesat::test
