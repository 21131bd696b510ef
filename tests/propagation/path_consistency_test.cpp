#include <algorithm>
#include <map>

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/naive_propagation.hpp"
#include "model/model.hpp"
#include "propagation/consistency.hpp"

namespace puzzlesat::test {

namespace {

using Pairs = std::set<std::pair<int, int>>;

/// The allowed pairs of every two variables, a variable with itself included.
using Relations = std::map<std::pair<int, int>, Pairs>;

Relations relations_of(const Model& model, const Domains& domains) {
    Relations relations;
    Assignment values(model.variable_count());
    std::vector<Constraint> pieces;
    for (const Constraint& constraint : model.constraints())
        std::ranges::copy(pairs_of(constraint), std::back_inserter(pieces));
    for (const Var x : all_variables(model)) {
        for (const Var y : all_variables(model)) {
            std::vector<Constraint> between = pieces;
            std::erase_if(between, [&](const Constraint& piece) {
                return std::ranges::any_of(scope_of(piece), [&](Var z) { return z != x && z != y; });
            });
            domains.for_each_narrow(x, [&](int a) {
                domains.for_each_narrow(y, [&](int b) {
                    values[x.index] = a;
                    values[y.index] = b;
                    const bool allowed =
                        std::ranges::all_of(between, [&](const auto& c) { return satisfies(values, c); });
                    if (allowed && values[x.index] == a) relations[{x.index, y.index}].emplace(a, b);
                });
            });
        }
    }
    return relations;
}

/// PC-1: every triple, again and again. Nothing if a relation becomes empty.
Relations naive_path_consistency(Relations relations, int count) {
    for (Relations before; before != relations;) {
        before = relations;
        for (int triple = 0; triple < count * count * count; ++triple) {
            const int x = triple % count;
            const int y = triple / count % count;
            const int z = triple / count / count;
            const Pairs first_legs = relations[{x, z}];
            const Pairs second_legs = relations[{z, y}];
            std::erase_if(relations[{x, y}], [&](const auto& pair) {
                return std::ranges::none_of(first_legs, [&](const auto& leg) {
                    return leg.first == pair.first && second_legs.contains({leg.second, pair.second});
                });
            });
            if (relations[{x, y}].empty()) return {};
        }
    }
    return relations;
}

/// A ring of variables, each of which differs from the next.
Model ring(int length, int colours) {
    Model model;
    for (int i = 0; i < length; ++i) model.add_variable(1, colours);
    for (int i = 0; i < length; ++i) model.add({NotEqual{{Var{i}}, {Var{(i + 1) % length}}}});
    return model;
}

}  // namespace

TEST_CASE("an odd ring with two colours is arc consistent and not path consistent") {
    const Model model = ring(7, 2);
    CHECK(establish(Consistency::arc, model, model.domains(), {}).domains == model.domains());
    CHECK_FALSE(establish(Consistency::path, model, model.domains(), {}).domains.has_value());
    CHECK(find_all(model, config_of("--consistency arc --inference none")).report.counters.nodes > 0U);
    CHECK(find_all(model, config_of("--consistency path --inference none")).report.counters.nodes == 0U);
}

TEST_CASE("search uses the relations that path consistency tightened") {
    // Every second variable of the ring goes first. No constraint joins them, but they must all be equal.
    Model model;
    for (int i = 0; i < 8; ++i) model.add_variable(1, 2);
    for (int i = 0; i < 4; ++i) {
        model.add({NotEqual{{Var{i}}, {Var{4 + i}}}});
        model.add({NotEqual{{Var{(i + 1) % 4}}, {Var{4 + i}}}});
    }
    REQUIRE(establish(Consistency::path, model, model.domains(), {}).domains == model.domains());
    const Found plain = find_all(model, config_of("--consistency arc --inference fc --var-order static"));
    const Found tightened =
        find_all(model, config_of("--consistency path --inference fc --var-order static"));
    CHECK(tightened.solutions == plain.solutions);
    CHECK(plain.report.counters.dead_ends > 0U);
    CHECK(tightened.report.counters.dead_ends == 0U);
}

TEST_CASE("path consistency leaves exactly the relations of PC-1") {
    int beyond_arcs = 0;
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Model model = random_network(random);
        const Relations expected =
            naive_path_consistency(relations_of(model, model.domains()), model.variable_count());
        const Tightened tightened = establish(Consistency::path, model, model.domains(), {});
        beyond_arcs +=
            tightened.domains != establish(Consistency::arc, model, model.domains(), {}).domains ? 1 : 0;
        for (const Table& relation : tightened.relations) model.add({relation});
        CAPTURE(seed);
        REQUIRE((expected == (tightened.domains ? relations_of(model, *tightened.domains) : Relations())));
    }
    CHECK(beyond_arcs > 30);
}

TEST_CASE("path consistency works across the words of its rows") {
    const Model model = ring(100, 2);
    const Tightened tightened = establish(Consistency::path, model, model.domains(), {});
    CHECK(tightened.relations.size() == 100 * 99 / 2 - 100);
    for (const Table& relation : tightened.relations) {
        const bool must_be_equal = (relation.vars[0].index - relation.vars[1].index) % 2 == 0;
        REQUIRE(relation.tuples.size() == 2);
        REQUIRE((relation.tuples[0][0] != relation.tuples[0][1]) == must_be_equal);
    }
}

TEST_CASE("path consistency refuses tables that would not fit") {
    const Model model = ring(1000, 1000);
    CHECK_THROWS_AS(establish(Consistency::path, model, model.domains(), {}), Refusal);
}

}  // namespace puzzlesat::test
