#include "engines/search.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/relay.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

TEST_CASE("each engine reaches the least objective of brute force and only complete ones prove it") {
    for (int seed = 0; seed < 600; ++seed) {
        Random random(seed);
        Model model = seed % 2 == 0 ? random_model(random) : random_network(random);
        const Var objective{random.between(0, model.variable_count() - 1)};
        model.minimise(objective);
        std::optional<Value> least;
        for (const Assignment& solution : brute_force(model)) {
            least = std::min(least.value_or(solution[objective.index]), solution[objective.index]);
        }
        const auto cost = [&](const Assignment& solution) {
            REQUIRE(satisfies(solution, model));
            return solution[objective.index];
        };
        const std::optional<int> known =
            least && random.percent(30) ? std::optional(*least + random.between(0, 2)) : std::nullopt;
        for (const char* options :
             {"--presolve none", "--alldiff order", "--inference fc", "--engine backtrack"}) {
            const SearchReport report = minimise(model, known, config_of(options), {}, cost);
            CAPTURE(seed, options);
            REQUIRE(report.verdict() == (least ? Verdict::solved : Verdict::unsatisfiable));
            REQUIRE((report.objective == least && report.lower_bound == least));
        }
        const SearchReport walked =
            minimise(model, known, config_of("--presolve none --max-steps 500"), {}, cost);
        REQUIRE((!walked.objective || (walked.lower_bound <= least && least <= walked.objective)));
    }
}

TEST_CASE("the lower bound rises while the best solution is hard to refute") {
    Model model;
    AllDifferent pigeons;
    for (int i = 0; i < 30; ++i) pigeons.terms.push_back({model.add_variable(1, 30)});
    const Var holes = model.add_variable(1, 30);
    for (const Term& pigeon : pigeons.terms)
        model.add({Linear{{{1, pigeon.var}, {-1, holes}}, Comparison::at_most, 0}});
    model.add({pigeons});
    model.minimise(holes);

    // Asked for fewer holes than pigeons, this engine proves nothing from 20 holes up, and then interrupts.
    struct Stubborn final : Relay {
        using Relay::Relay;
        CancelFlag* cancel = nullptr;
        Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
            if (assumptions.empty()) return Verdict::unknown;
            *cancel = assumptions[0].value >= 20;
            return *cancel ? Verdict::unknown : Relay::solve(assumptions, budget);
        }
    };
    CancelFlag cancel = false;
    const auto load = [&](const Model& same, Domains domains, const Config& config,
                          const Resources& resources) {
        auto engine = std::make_unique<Stubborn>(load_engine(same, std::move(domains), config, resources));
        engine->cancel = &cancel;
        return engine;
    };
    const SearchReport report =
        minimise(model, 30, config_of("--presolve none --inference gac"), {{{}, &cancel}}, {}, load);
    CHECK(report.verdict() == Verdict::solved);
    CHECK(report.objective == 30);
    CHECK(report.lower_bound == 20);
    CHECK(report.stop_reason == "interrupted");
}

}  // namespace puzzlesat::test
