#include "encoders/linear/linear.hpp"

#include "engines/sat/cadical_solver.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

FormulaSize size_of_knapsack(int items, int bits) {
    Random random(1);
    Model model;
    Linear sum{{}, Comparison::equal, 0};
    for (int i = 0; i < items; ++i) {
        sum.terms.push_back(
            {static_cast<std::int64_t>(random.next() >> (64U - bits)), model.add_variable(0, 1)});
        sum.bound += sum.terms.back().coefficient / 2;
    }
    model.add({sum});
    NullSink nowhere;
    return ModelEncoder(model, model.domains(), {}, Repeats::keep, nowhere, {}).size();
}

}  // namespace

TEST_CASE("a sum that is an at-most-one has the solutions of brute force under each encoding of that") {
    int recognised = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Model model;
        Linear sum{{}, random.percent(50) ? Comparison::equal : Comparison::at_most, random.between(2, 4)};
        for (int left = random.between(2, 7); left > 0; --left) {
            const int low = random.between(-2, 2);
            const std::int64_t coefficient = random.between(2, 4) * (random.percent(30) ? -1 : 1);
            sum.terms.push_back({coefficient, model.add_variable(low, low + 1)});
            sum.bound += coefficient * (coefficient > 0 ? low : low + 1);
        }
        model.add({sum});
        recognised += is_at_most_one(sum, model.domains()) ? 1 : 0;
        for (const auto& amo : amo_encodings) {
            const std::vector<Assignment> found =
                find_all(model, config_of("--presolve none --amo " + std::string(amo.name))).solutions;
            CAPTURE(seed, amo.name);
            REQUIRE(found.size() == brute_force(model).size());
            REQUIRE(Solutions(found.begin(), found.end()) == brute_force(model));
        }
    }
    CHECK(recognised > 150);
}

TEST_CASE("a sum's formula grows with the bits of its coefficients and not with their size") {
    CHECK(size_of_knapsack(100, 25).clauses < 30'000);
    CHECK(size_of_knapsack(100, 50).clauses < 60'000);
    CHECK(size_of_knapsack(200, 50).clauses < 120'000);
}

TEST_CASE("sums near the limit are exact on every engine and larger ones are refused") {
    constexpr std::int64_t huge = std::int64_t{1} << 29U;
    Model model;
    const Var x = model.add_variable(Domains::largest_narrow - 2, Domains::largest_narrow);
    const Var y = model.add_variable(-Domains::largest_narrow, -Domains::largest_narrow + 2);
    model.add({Linear{{{huge, x}, {huge - 1, y}}, Comparison::equal, Domains::largest_narrow - 1}});
    REQUIRE(brute_force(model).size() == 1);
    for (const char* options : {"--presolve none", "--inference gac", "--presolve none --noise 0.5"}) {
        CHECK(find_first(model, config_of(options)).solutions.at(0) == *brute_force(model).begin());
    }
    CHECK_THROWS_AS(model.add({Linear{{{largest_value, x}, {1, y}}, Comparison::at_most, 0}}), UserError);
    CHECK_THROWS_AS(
        model.add({Linear{{{1, x}}, Comparison::at_most, std::numeric_limits<std::int64_t>::min()}}),
        UserError);
}

}  // namespace puzzlesat::test
