#include <algorithm>

#include "engines/local/conflicts.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/naive_propagation.hpp"
#include "harness/walk_tally.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

struct Recount {
    std::int64_t total = 0;
    std::set<Var> troubled;
};

std::int64_t weight_of_broken(const Constraint& constraint, const Assignment& values) {
    const auto* sum = std::get_if<Linear>(&constraint.body);
    if (sum == nullptr) return 1;
    std::int64_t distance = -sum->bound;
    for (const auto [coefficient, x] : sum->terms) distance += coefficient * values[x.index];
    return std::clamp<std::int64_t>(std::abs(distance), 1, 1000);
}

Recount recount(const Model& model, const Assignment& values) {
    Recount result;
    for (const Constraint& constraint : model.constraints()) {
        if (scope_of(constraint).size() <= 1) continue;
        for (const Constraint& pair : pairs_of(constraint)) {
            if (satisfies(values, pair)) continue;
            result.total += weight_of_broken(pair, values);
            for (const Var x : scope_of(constraint.guard ? constraint : pair)) {
                if (!model.domains().is_fixed(x)) result.troubled.insert(x);
            }
        }
    }
    return result;
}

}  // namespace

TEST_CASE("conflict counts that follow each move equal a count from scratch") {
    for (int seed = 0; seed < 1000; ++seed) {
        Random random(seed);
        const Model model = seed % 4 == 0 ? random_network(random) : random_model(random);
        const std::vector<Var> vars = all_variables(model);
        if (std::ranges::any_of(vars, [&](Var x) { return model.domains().size(x) == 0; })) continue;
        const ConstraintGraph graph(model);
        Conflicts conflicts(graph, model.domains());
        for (int step = 0; step < 15; ++step) {
            CAPTURE(seed, step);
            const Recount expected = recount(model, conflicts.values());
            REQUIRE(conflicts.total() == expected.total);
            REQUIRE(
                (std::set(conflicts.troubled().begin(), conflicts.troubled().end()) == expected.troubled));

            const Var x = vars[random.next() % vars.size()];
            const std::span<const Conflicts::Option> options = conflicts.options(x);
            const Conflicts::Option from = options[model.domains().rank(x, conflicts.values()[x.index])];
            const Conflicts::Option to = options[random.next() % options.size()];
            conflicts.move(x, to.value);
            REQUIRE(conflicts.total() - expected.total == to.conflicts - from.conflicts);
        }
    }
}

TEST_CASE("local search finds solutions where there are some and otherwise says unknown") {
    WalkTally tally;
    for (int seed = 0; seed < 1500; ++seed) {
        Random random(seed);
        const Model model = seed % 4 == 0 ? random_network(random) : random_model(random);
        Config config = config_of("--presolve none --max-steps 3000");
        config.local.walk = seed % 3 == 0 ? Walk::walksat : Walk::min_conflicts;
        config.local.noise = 0.2;
        config.local.tabu = random.between(0, 5);
        config.local.restart_after = random.percent(50) ? 0 : 50;
        CAPTURE(seed);
        tally.check(model, config, 3000);
    }
    CHECK(tally.solved >= tally.solvable * 99 / 100);
}

TEST_CASE("local search keeps to assumptions and added clauses and starts from hints") {
    const Model model = queens(8);
    const auto engine = load_engine(model, model.domains(), config_of("--max-steps 100000"), {});
    const Assignment wanted{1, 5, 8, 6, 3, 7, 2, 4};
    for (const Var x : all_variables(model)) engine->hint(x, wanted[x.index]);
    REQUIRE(engine->solve({}, {}) == Verdict::solved);
    CHECK(engine->solution() == wanted);

    engine->add_clause({{{Var{0}, Relation::greater, 2}}});
    REQUIRE(engine->solve(std::vector<Condition>{{Var{1}, Relation::equal, 1}}, {}) == Verdict::solved);
    CHECK(satisfies(engine->solution(), model));
    CHECK((engine->solution()[0] > 2 && engine->solution()[1] == 1));
    CHECK(engine->solve(std::vector<Condition>{{Var{0}, Relation::equal, 1}}, {}) == Verdict::unknown);
}

TEST_CASE("min-conflicts places a thousand queens") {
    const Model model = queens(1000);
    CHECK(satisfies(find_first(model, config_of("--presolve none --noise 0.01")).solutions.at(0), model));
}

TEST_CASE("noise and restarts get a walk out of local minima and tabu changes its course") {
    const Model model = queens(6);
    const auto solved = [&](const std::string& options) {
        int count = 0;
        for (int seed = 0; seed < 100; ++seed) {
            Config config = config_of("--presolve none --max-steps 5000 --noise 0 --tabu 0 " + options);
            config.seed = seed;
            count += static_cast<int>(find_first(model, config).solutions.size());
        }
        return count;
    };
    const int stuck = solved("");
    CHECK(solved("--noise 0.1") > stuck);
    CHECK(solved("--restart-after 50") > stuck);
    const auto steps = [&](const std::string& options) {
        return find_first(queens(30), config_of("--noise 0.1 " + options)).report.counters.steps;
    };
    CHECK(steps("--tabu 0") == steps("--tabu 0"));
    CHECK(steps("--tabu 0") != steps("--tabu 50"));
}

}  // namespace puzzlesat::test
