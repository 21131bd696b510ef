#include "specialists/exact_cover/cover_search.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

namespace {

CoverProblem random_cover_problem(Random& random) {
    CoverProblem problem{random.between(4, 30), {}};
    for (int left = random.between(0, 4 * problem.group_count); left > 0; --left) {
        const std::vector<int> groups = random.permutation(problem.group_count);
        const int last = random.percent(50) ? groups[3] : CoverProblem::no_group;
        problem.candidates.push_back({{groups[0], groups[1], groups[2], last}, random.percent(30)});
    }
    return problem;
}

/// Tries each candidate of the first group that is still open.
bool has_exact_cover(const std::vector<unsigned>& candidates, unsigned open) {
    return open == 0 || std::ranges::any_of(candidates, [&](unsigned groups) {
               return (groups & open & -open) != 0 && (groups & ~open) == 0 &&
                      has_exact_cover(candidates, open ^ groups);
           });
}

}  // namespace

TEST_CASE("the cover search agrees with brute force, or says that it does not know") {
    std::array<int, 2> verdicts{};
    for (int seed = 0; seed < rounds(20000); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const CoverProblem problem = random_cover_problem(random);
        std::vector<unsigned> candidates;
        for (const CoverProblem::Candidate& candidate : problem.candidates) {
            unsigned& groups = candidates.emplace_back();
            for (const int group : candidate.groups)
                groups |= group == CoverProblem::no_group ? 0 : 1U << group;
        }
        const bool is_solvable = has_exact_cover(candidates, (1U << problem.group_count) - 1);
        const Verdict expected = is_solvable ? Verdict::solved : Verdict::unsatisfiable;
        REQUIRE(search_cover(problem, 1'000'000, {}).verdict == expected);
        const Verdict hasty = search_cover(problem, 2, {}).verdict;
        REQUIRE((hasty == expected || hasty == Verdict::unknown));
        ++verdicts[is_solvable ? 1 : 0];
    }
    CHECK(std::ranges::min(verdicts) > rounds(4000));
}

}  // namespace puzzlesat::test
