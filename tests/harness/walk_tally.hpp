#pragma once

#include <algorithm>

#include "harness/catch.hpp"
#include "harness/configs.hpp"

namespace puzzlesat::test {

/// Holds walks to brute force, and counts how many of the models with a solution they solved.
struct WalkTally {
    int solvable = 0;
    int solved = 0;

    void check(const Model& model, const Config& config, std::uint64_t most_steps) {
        const Solutions solutions = brute_force(model);
        const Found found = find_all(model, config);
        REQUIRE(found.report.verdict() == Verdict::unknown);
        REQUIRE(found.report.counters.steps <= most_steps);
        const Solutions distinct(found.solutions.begin(), found.solutions.end());
        REQUIRE(distinct.size() == found.solutions.size());
        REQUIRE(std::ranges::includes(solutions, distinct));
        solvable += solutions.empty() ? 0 : 1;
        solved += distinct.empty() ? 0 : 1;
    }
};

}  // namespace puzzlesat::test
