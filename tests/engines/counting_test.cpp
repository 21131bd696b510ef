#include <functional>

#include "engines/counting/counter.hpp"
#include "harness/catch.hpp"
#include "harness/models.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// Sparse enough to fall apart, with values that can be swapped until a clause names one.
Model random_loose_model(Random& random) {
    Model model;
    const int count = random.between(3, 8);
    const int values = random.between(2, 4);
    for (int i = 0; i < count; ++i) model.add_variable(0, random.chance(0.8) ? values - 1 : 1);
    for (int edges = random.between(0, count + 2); edges > 0; --edges) {
        const Var x{random.between(0, count - 2)};
        const Var y{random.between(x.index + 1, count - 1)};
        if (random.chance(0.15)) {
            model.add({Clause{{random_condition(model, random), random_condition(model, random)}}});
        } else if (y.index + 1 < count && random.chance(0.3)) {
            model.add({AllDifferent{{{x}, {y}, {Var{count - 1}}}}});
        } else {
            model.add({NotEqual{{x}, {y}}});
        }
    }
    return model;
}

Weights random_weights(const Model& model, std::span<const Var> counted, Random& random) {
    Weights weights;
    for (const Var x : counted) {
        const Domains& domains = model.domains();
        if (domains.size(x) != 2 || domains.min(x) != 0 || domains.max(x) != 1) continue;
        weights.numerators[x] = {BigCount(random.between(0, 5)), BigCount(random.between(1, 5))};
    }
    return weights;
}

void count_as_brute_force(int model_count, const std::function<Model(Random&)>& make_model) {
    int with_several = 0;
    for (int seed = 0; seed < rounds(model_count); ++seed) {
        Random random(seed);
        const Model model = make_model(random);
        std::vector<Var> counted = all_variables(model);
        if (seed % 2 == 1) std::erase_if(counted, [&](Var) { return random.chance(0.4); });
        const Weights weights = random_weights(model, counted, random);
        const bool is_weighted = seed % 3 == 0;

        std::set<std::vector<Value>> distinct;
        BigCount weight;
        for (const Assignment& solution : brute_force(model)) {
            std::vector<Value> part;
            part.reserve(counted.size());
            for (const Var x : counted) part.push_back(solution[x.index]);
            if (distinct.insert(part).second) weight += weights.numerator_of(solution);
        }
        with_several += distinct.size() > 1 ? 1 : 0;

        ComponentCounter counter(model, counted, is_weighted ? &weights : nullptr, {});
        std::optional<ComponentCounter::Total> total;
        while (!total) total = counter.run(1e-5, {});
        INFO("seed " << seed);
        REQUIRE(total->solutions.to_string() == std::to_string(distinct.size()));
        if (is_weighted) REQUIRE(total->weight.to_string() == weight.to_string());
    }
    CHECK(with_several > rounds(model_count) / 10);
}

}  // namespace

TEST_CASE("counting by components agrees with brute force, with projections and weights") {
    count_as_brute_force(6000, random_loose_model);
    count_as_brute_force(4000, random_model);
    count_as_brute_force(2000, random_differences);
    count_as_brute_force(500, random_network);
    count_as_brute_force(1000, random_arithmetic);
}

}  // namespace puzzlesat::test
