#include "engines/belief/beliefs.hpp"

#include <cmath>

#include "engines/belief/belief_schedule.hpp"
#include "harness/catch.hpp"
#include "harness/models.hpp"
#include "harness/sudokus.hpp"
#include "propagation/filters/filter.hpp"

namespace puzzlesat::test {

TEST_CASE("beliefs are the true shares of solutions where the constraints form a tree") {
    Model model;
    const Var x = model.add_variable(1, 2);
    model.add_variable(7, 7);
    const Var y = model.add_variable(1, 3);
    const Var z = model.add_variable(13, 14);
    model.add({AllDifferent{{{x, 0}, {y, 1}}}});
    model.add({AllDifferent{{{y, 0}, {z, -10}}}});

    const Solutions solutions = brute_force(model);
    const std::vector<float> beliefs = estimate_beliefs(model, model.domains(), {});
    REQUIRE(beliefs.size() == 2 + 3 + 2);
    auto belief = beliefs.begin();
    for (const Var var : {x, y, z}) {
        for (const Value value : model.domains().values(var)) {
            const auto with_value = std::ranges::count_if(
                solutions, [&](const Assignment& each) { return each[var.index] == value; });
            CAPTURE(var.index, value);
            CHECK(std::abs(*belief++ -
                           static_cast<float>(with_value) / static_cast<float>(solutions.size())) < 0.02F);
        }
    }
}

TEST_CASE("a net of beliefs comes to the same numbers with and without AVX2") {
    Random dice(1);
    for (const Model& model : {LatinGrid(random_grid({3, 4}, 20, dice)).model({Use::solve}), queens(12)}) {
        const ConstraintGraph constraints(model);
        DomainStore store(model.domains());
        REQUIRE(enforce_unary(constraints.unary(), store));
        AmoGroups problem(constraints, std::move(store).release(), {});
        const auto run = [&](InstructionSet instructions) {
            Random random(2);
            BeliefNet net(problem, {}, instructions);
            net.add_noise(random);
            net.reset({});
            const BeliefSchedule schedule(problem);
            std::vector<int> conflicts;
            for (int sweep = 0; sweep < 30; ++sweep) {
                net.update(0, problem.open_count(), schedule.tuning(), true);
                const BeliefNet::Outlook outlook = net.take_stock();
                conflicts.insert(conflicts.end(), outlook.conflicts.begin(), outlook.conflicts.end());
            }
            return std::pair(conflicts, net.probabilities(schedule.tuning().reinforcement[0]));
        };
        const auto portable = run(InstructionSet::portable);
        CHECK(std::ranges::min(portable.first) < portable.first.front());
        CHECK(portable == run(best_instruction_set()));
    }
}

}  // namespace puzzlesat::test
