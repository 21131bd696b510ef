#include "propagation/presolve.hpp"

#include <map>

#include "harness/catch.hpp"
#include "harness/naive_propagation.hpp"
#include "harness/sudokus.hpp"

namespace puzzlesat::test {

namespace {

Sets presolved(const Model& model, PresolveLevel level) {
    const std::optional<Domains> domains = presolve(model, level, {});
    return domains ? sets_of(*domains) : Sets();
}

/// One round of naked and hidden singles, written for clarity. False at a dead end.
bool naive_singles(const AllDifferent& constraint, Sets& sets) {
    std::map<Value, std::vector<Term>> takers;
    for (const Term& term : constraint.terms) {
        for (const Value value : sets[term.var.index]) takers[value + term.offset].push_back(term);
    }
    if (takers.size() < constraint.terms.size()) return false;
    for (const auto& [value, terms] : takers) {
        for (const Term& term : terms) {
            std::set<Value>& own = sets[term.var.index];
            if (!own.contains(value - term.offset)) continue;
            if (terms.size() == 1 && takers.size() == constraint.terms.size()) own = {value - term.offset};
            for (const Term& other : terms) {
                if (own.size() == 1 && other.var != term.var) {
                    sets[other.var.index].erase(value - other.offset);
                }
            }
        }
    }
    return std::ranges::none_of(sets, [](const std::set<Value>& set) { return set.empty(); });
}

Sets singles_fixpoint(const Model& model, Sets sets) {
    for (Sets before; before != sets;) {
        before = sets;
        for (const Constraint& constraint : model.constraints()) {
            if (const auto* body = std::get_if<AllDifferent>(&constraint.body)) {
                if (!naive_singles(*body, sets)) return {};
            } else {
                const Condition given = std::get<Clause>(constraint.body).conditions.front();
                std::erase_if(sets[given.var.index], [&](Value value) { return value != given.value; });
            }
        }
    }
    return sets;
}

}  // namespace

TEST_CASE("no level of presolve loses a solution and each includes the one before") {
    for (int seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        const Model model = random_model(random);
        const Solutions solutions = brute_force(model);
        Sets weaker = presolved(model, PresolveLevel::none);
        for (const PresolveLevel level : {PresolveLevel::singles, PresolveLevel::gac, PresolveLevel::probe}) {
            INFO("seed " << seed << ", " << name_of(presolve_levels, level));
            const Sets sets = presolved(model, level);
            REQUIRE(is_within(supported_values(solutions), sets));
            REQUIRE(is_within(sets, weaker));
            const bool settled = !sets.empty() && std::ranges::all_of(sets, [](const std::set<Value>& set) {
                return set.size() == 1;
            });
            if (settled) REQUIRE(solutions.size() == 1);
            weaker = sets;
        }
    }
}

TEST_CASE("matching leaves exactly the values that a solution uses") {
    int beyond_singles = 0;
    for (int seed = 0; seed < 1500; ++seed) {
        Random random(seed);
        const Model model = random_all_different(random);
        CAPTURE(seed);
        const Sets sets = presolved(model, PresolveLevel::gac);
        REQUIRE(sets == supported_values(brute_force(model)));
        REQUIRE(presolved(model, PresolveLevel::singles) ==
                singles_fixpoint(model, presolved(model, PresolveLevel::none)));
        beyond_singles += sets != presolved(model, PresolveLevel::singles) ? 1 : 0;
    }
    CHECK(beyond_singles > 50);
}

TEST_CASE("singles reach the same fixpoint as a plain version on Sudoku") {
    for (int seed = 0; seed <= 40; ++seed) {
        Random random(seed);
        const bool wider_than_a_word = seed == 40;
        const Model model =
            LatinGrid(wider_than_a_word ? random_grid({6, 11}, 75, random)
                                        : random_grid({3, 3 + seed % 2}, random.between(25, 55), random))
                .model({Use::solve});
        CAPTURE(seed);
        REQUIRE((presolved(model, PresolveLevel::singles) ==
                 singles_fixpoint(model, presolved(model, PresolveLevel::none))));
    }
}

TEST_CASE("after probing singles refute neither value of a two-valued variable") {
    int beyond_matching = 0;
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Model model = LatinGrid(random_grid({4, 4}, 52, random)).model({Use::solve});
        const Sets sets = presolved(model, PresolveLevel::probe);
        beyond_matching += sets != presolved(model, PresolveLevel::gac) ? 1 : 0;
        for (std::size_t cell = 0; cell < sets.size(); ++cell) {
            if (sets[cell].size() != 2) continue;
            for (const Value value : sets[cell]) {
                Sets trial = sets;
                trial[cell] = {value};
                CAPTURE(seed, cell, value);
                REQUIRE_FALSE(singles_fixpoint(model, trial).empty());
            }
        }
    }
    CHECK(beyond_matching > 5);
}

TEST_CASE("presolve stops at its deadline") {
    Random random(1);
    const CancelFlag cancel = true;
    CHECK_THROWS_AS(presolve(LatinGrid(random_grid({5, 5}, 50, random)).model({Use::solve}),
                             PresolveLevel::singles, {Deadline({}, &cancel)}),
                    Stopped);
}

}  // namespace puzzlesat::test
