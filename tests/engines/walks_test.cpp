#include <algorithm>
#include <set>

#include "engines/belief/factor_graph.hpp"
#include "engines/local/amo_groups.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/rounds.hpp"
#include "harness/sudokus.hpp"
#include "harness/walk_tally.hpp"
#include "model/model.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::test {

namespace {

constexpr std::array specialists{"--walk heat-bath", "--walk reinforce"};

/// Pairs of candidates that exclude each other.
using Rivals = std::set<std::pair<int, int>>;

Rivals rivals_in(const std::vector<std::vector<int>>& groups) {
    Rivals rivals;
    for (const std::vector<int>& group : groups) {
        for (const int one : group) {
            for (const int other : group) rivals.emplace(one, other);
        }
    }
    return rivals;
}

Rivals rivals_in(const AmoGroups& problem) {
    std::vector<std::vector<int>> groups(problem.open_count());
    for (int open = 0; open < problem.open_count(); ++open) {
        for (int rank = 0; rank < problem.width(open); ++rank)
            groups[open].push_back(problem.first_candidate(open) + rank);
    }
    for (int slot = 0; slot < problem.slot_count(); ++slot)
        groups.emplace_back(problem.members(slot).begin(), problem.members(slot).end());
    return rivals_in(groups);
}

Rivals rivals_in(const FactorGraph& graph) {
    std::vector<std::vector<int>> groups(graph.odds_of_none.size());
    for (int choice = 0; choice < graph.choice_count(); ++choice) {
        const auto [first_option, first_edge] = graph.choices[choice];
        groups.emplace_back();
        for (int option = first_option; option < graph.choices[choice + 1].first_option; ++option) {
            groups.back().push_back(graph.candidates[option]);
            for (int link = graph.first_links[option]; link < graph.first_links[option + 1]; ++link)
                groups[graph.factors[first_edge + graph.links[link]]].push_back(graph.candidates[option]);
        }
    }
    return rivals_in(groups);
}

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

TEST_CASE("a factor graph joins each option to just the groups of its candidate") {
    for (const Box box : {Box{2, 3}, Box{3, 3}, Box{4, 4}}) {
        for (int seed = 0; seed < 10; ++seed) {
            CAPTURE(box.rows, seed);
            Random random(seed);
            const Model model = LatinGrid(random_grid(box, 10, random)).model({Use::solve});
            const ConstraintGraph constraints(model);
            DomainStore store(model.domains());
            REQUIRE(enforce_unary(constraints.unary(), store));
            AmoGroups problem(constraints, std::move(store).release(), {});
            const FactorGraph graph(problem, {});
            REQUIRE(graph.choice_count() == problem.open_count());
            CHECK(graph.factors.size() < graph.links.size());
            CHECK(rivals_in(graph) == rivals_in(problem));
        }
    }
}

TEST_CASE("reinforce solves a planted 36x36 close to the hardest share of givens") {
    Random random(1);
    const Model model = LatinGrid(random_grid({6, 6}, 50, random)).model({Use::solve});
    const auto found = find_first(model, config_of("--walk reinforce --max-steps 5000000")).solutions;
    REQUIRE(found.size() == 1);
    CHECK(satisfies(found[0], model));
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
