#include "propagation/propagator.hpp"

#include <algorithm>
#include <functional>

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/naive_propagation.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

/// Walks a propagator up and down a random tree. At each node it must have lost no solution, and have reached
/// the level that it claims; where that claim is exact, no more.
class Audit {
public:
    Audit(const Model& model, const Solutions& solutions, Techniques techniques)
        : model_(model),
          solutions_(solutions),
          techniques_(techniques),
          propagator_(model, model.domains(), techniques) {}

    void run(Random& random) {
        if (!propagates_as_claimed(sets_of(model_.domains()))) return;
        if (random.percent(50)) propagator_.settle_root();
        explore(random);
    }

private:
    void explore(Random& random) {
        const std::span<const Var> open = propagator_.assigned().open();
        if (open.empty()) return;
        const Var x = open[random.next() % open.size()];
        const int size = propagator_.domains().size(x);
        const Value value = propagator_.domains().value_at(x, random.between(0, size - 1));
        const Sets here = sets_of(propagator_.domains());
        const Propagator::Mark mark = propagator_.mark();
        for (const bool assigns : {true, false}) {
            if (!assigns && (size == 1 || random.percent(50))) break;
            assigns ? propagator_.assign(x, value) : propagator_.enforce({x, Relation::not_equal, value});
            if (propagates_as_claimed(sets_of(propagator_.domains()))) explore(random);
            propagator_.undo(mark);
            REQUIRE(sets_of(propagator_.domains()) == here);
        }
    }

    bool propagates_as_claimed(const Sets& before) {
        const bool alive = propagator_.propagate({});
        const Sets after = alive ? sets_of(propagator_.domains()) : Sets();
        std::set<Var> assigned;
        for (int i = 0; i < propagator_.assigned().size(); ++i) assigned.insert(propagator_.assigned()[i]);

        Solutions left = solutions_;
        std::erase_if(left, [&](const Assignment& values) {
            return !std::ranges::equal(values, before,
                                       [](int value, const auto& set) { return set.contains(value); });
        });
        REQUIRE(is_within(supported_values(left), after));
        if (is_claim_exact(model_, techniques_)) {
            REQUIRE(after == naive_fixpoint(model_, techniques_, before, assigned));
        } else if (alive) {
            REQUIRE(after == naive_fixpoint(model_, techniques_, after, assigned));
        }
        if (alive && propagator_.assigned().open().empty()) REQUIRE(left.size() == 1);
        return alive;
    }

    const Model& model_;
    const Solutions& solutions_;
    Techniques techniques_;
    Propagator propagator_;
};

void audit(int model_count, const std::function<Model(Random&)>& make_model) {
    for (int seed = 0; seed < rounds(model_count); ++seed) {
        Random random(seed);
        const Model model = make_model(random);
        const Solutions solutions = brute_force(model);
        for (const Techniques techniques : all_techniques()) {
            if (random.percent(50)) continue;
            CAPTURE(seed, name_of(inferences, techniques.inference), techniques.hidden_singles,
                    techniques.naked_pairs);
            Audit(model, solutions, techniques).run(random);
        }
    }
}

/// The variables of a random model, and just one constraint, of this type.
template <class Body>
Model lone(Random& random) {
    while (true) {
        const Model full = random_model(random);
        if (!std::holds_alternative<Body>(full.constraints().front().body)) continue;
        Model model;
        for (const Var x : all_variables(full)) model.add_variable(as_ints(full.domains().values(x)));
        model.add(full.constraints().front());
        return model;
    }
}

}  // namespace

TEST_CASE("AllDifferent is propagated as claimed") {
    audit(300, lone<AllDifferent>);
}

TEST_CASE("a tight AllDifferent is propagated as claimed") {
    audit(200, random_all_different);
}

TEST_CASE("NotEqual is propagated as claimed") {
    audit(300, lone<NotEqual>);
}

TEST_CASE("Table is propagated as claimed") {
    audit(500, lone<Table>);
}

TEST_CASE("Linear is propagated as claimed") {
    audit(600, lone<Linear>);
}

TEST_CASE("Clause is propagated as claimed") {
    audit(500, lone<Clause>);
}

TEST_CASE("constraints together are propagated as claimed") {
    audit(500, random_model);
    audit(100, random_network);
}

TEST_CASE("propagation that is stopped inside a long step resumes to the same fixpoint") {
    // Matching on too many values for a word, and a guarded sum that creeps towards its bounds.
    Model model = queens(150);
    const Var x = model.add_variable(0, 20'000);
    const Var y = model.add_variable(0, 20'000);
    model.add({Linear{{{2, x}, {-2, y}, {1, Var{0}}}, Comparison::equal, 0},
               Condition{Var{149}, Relation::at_most, 75}});
    const CancelFlag raised = true;
    int stops = 0;
    for (int seed = 0; seed < 6; ++seed) {
        Random random(seed);
        Propagator steady(model, model.domains(), {.inference = Inference::gac});
        Propagator stopped(model, model.domains(), {.inference = Inference::gac});
        for (int row = 0; row < 140 && steady.propagate({}); ++row) {
            try {
                const bool alive = stopped.propagate({std::nullopt, &raised});
                REQUIRE(alive);
            } catch (const Stopped&) {
                ++stops;
                REQUIRE(stopped.propagate({}));
            }
            REQUIRE(stopped.domains() == steady.domains());
            if (steady.domains().is_fixed(Var{row})) continue;
            const Value value =
                steady.domains().value_at(Var{row}, random.between(0, steady.domains().size(Var{row}) - 1));
            steady.assign(Var{row}, value);
            stopped.assign(Var{row}, value);
        }
    }
    CHECK(stops > 100);
}

TEST_CASE("a deadline stops the setting up of a propagator") {
    const Model model = queens(8);
    const CancelFlag raised = true;
    CHECK_THROWS_AS(Propagator(model, model.domains(), {}, {std::nullopt, &raised}), Stopped);
}

}  // namespace puzzlesat::test
