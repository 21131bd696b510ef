#include <algorithm>

#include "engines/local/amo_groups.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "harness/walk_tally.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::array specialists{"--walk heat-bath", "--walk reinforce"};

/// The assignments that overfill no slot, by trying every choice of candidates.
Solutions allowed_by(const AmoGroups& problem) {
    Solutions allowed;
    std::vector<int> ranks(problem.open_count());
    for (bool more = !problem.is_hopeless(); more;) {
        Assignment values = problem.fixed_values();
        std::vector<int> fill(problem.slot_count());
        for (int open = 0; open < problem.open_count(); ++open) {
            const int candidate = problem.first_candidate(open) + ranks[open];
            values[problem.variable(open).index] = problem.value(candidate);
            for (const int slot : problem.slots_of(candidate)) ++fill[slot];
        }
        if (std::ranges::all_of(fill, [](int count) { return count <= 1; })) {
            allowed.insert(values);
            for (int slot = 0; slot < problem.slot_count(); ++slot)
                REQUIRE((fill[slot] == 1 || !problem.slot(slot).is_exact));
        }
        more = false;
        for (int open = 0; open < problem.open_count() && !more; ++open) {
            ranks[open] = (ranks[open] + 1) % problem.width(open);
            more = ranks[open] != 0;
        }
    }
    return allowed;
}

}  // namespace

TEST_CASE("slots allow exactly the solutions") {
    int with_solutions = 0;
    for (int seed = 0; seed < rounds(2000); ++seed) {
        Random random(seed);
        const Model model = random_differences(random);
        const ConstraintGraph graph(model);
        if (!graph.unary().empty()) continue;
        const Solutions expected = brute_force(model);
        CAPTURE(seed);
        REQUIRE(allowed_by(AmoGroups(graph, model.domains(), {})) == expected);
        with_solutions += expected.empty() ? 0 : 1;
    }
    CHECK(with_solutions > rounds(2000) / 5);
}

TEST_CASE("heat-bath and reinforce find solutions where there are some and otherwise say unknown") {
    for (const std::string walk : specialists) {
        WalkTally tally;
        for (int seed = 0; seed < rounds(800); ++seed) {
            Random random(seed);
            const Model model = random_differences(random);
            CAPTURE(walk, seed);
            tally.check(model, config_of(walk + " --presolve none --max-steps 4000"), 4000);
        }
        CHECK(tally.solved >= tally.solvable * 98 / 100);
    }
}

TEST_CASE("heat-bath and reinforce solve large grids and queens and repeat themselves") {
    Random random(3);
    for (const Model& model : {LatinGrid(random_grid({5, 5}, 35, random)).model({Use::solve}), queens(40)}) {
        for (const std::string walk : specialists) {
            const auto solve = [&](int seed) {
                return find_first(model, config_of(walk + " --seed " + std::to_string(seed))).solutions;
            };
            CAPTURE(walk, model.variable_count());
            const std::vector<Assignment> found = solve(1);
            REQUIRE(found.size() == 1);
            CHECK(satisfies(found[0], model));
            CHECK(solve(1) == found);
            CHECK(solve(2) != found);
        }
    }
}

TEST_CASE("heat-bath and reinforce keep to assumptions and start from hints and refuse other constraints") {
    const Model model = queens(8);
    const Assignment wanted{1, 5, 8, 6, 3, 7, 2, 4};
    for (const std::string walk : specialists) {
        const auto engine = load_engine(model, model.domains(), config_of(walk), {});
        for (const Var x : all_variables(model)) engine->hint(x, wanted[x.index]);
        INFO(walk);
        REQUIRE(engine->solve({}, {}) == Verdict::solved);
        CHECK(engine->solution() == wanted);

        REQUIRE(engine->solve(std::vector<Condition>{{Var{0}, Relation::equal, 4}}, {}) == Verdict::solved);
        CHECK((satisfies(engine->solution(), model) && engine->solution()[0] == 4));

        engine->add_clause({{{Var{0}, Relation::equal, 2}, {Var{1}, Relation::equal, 2}}});
        CHECK_THROWS_AS(engine->solve({}, {}), Refusal);
    }
}

}  // namespace puzzlesat::test
