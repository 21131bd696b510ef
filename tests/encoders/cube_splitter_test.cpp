#include "encoders/dimacs/cube_splitter.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"

namespace puzzlesat::test {

TEST_CASE("every assignment, and so every solution, lies in exactly one cube") {
    std::size_t most_cubes = 0;
    for (int seed = 0; seed < rounds(1500); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const int variables = random.between(3, 10);
        CubeSplitter splitter(variables);
        for (int left = random.between(0, 5 * variables); left > 0; --left) {
            const std::vector<int> order = random.permutation(variables);
            std::vector<Lit> clause;
            for (int i = random.percent(8) ? random.between(0, 2) : 3; i > 0; --i)
                clause.emplace_back((order[i - 1] + 1) * (random.percent(50) ? 1 : -1));
            splitter.add_clause(clause);
        }
        const int depth = random.between(1, 5);
        std::vector<int> covers(std::size_t{1} << variables);
        std::size_t cubes = 0;
        splitter.split(depth, {}, [&](std::span<const Lit> cube) {
            REQUIRE(std::ssize(cube) <= depth);
            ++cubes;
            for (std::size_t bits = 0; bits < covers.size(); ++bits) {
                const auto is_true = [&](Lit lit) {
                    return ((bits >> (lit.variable() - 1)) % 2 == 1) == lit.is_positive();
                };
                covers[bits] += std::ranges::all_of(cube, is_true) ? 1 : 0;
            }
        });
        REQUIRE(std::ranges::count(covers, 1) == std::ssize(covers));
        most_cubes = std::max(most_cubes, cubes);
    }
    CHECK(most_cubes == 32);
}

}  // namespace puzzlesat::test
