#include "engines/belief/beliefs.hpp"

#include <cmath>

#include "harness/catch.hpp"
#include "harness/models.hpp"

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

}  // namespace puzzlesat::test
