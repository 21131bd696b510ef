#include "specialists/exact_cover/completion.hpp"

#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/sudokus.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::test {

TEST_CASE("the brief search finds a second solution exactly where SAT does") {
    int unique = 0;
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Grid grid = random_grid(std::array{Box{2, 2}, Box{2, 3}, Box{3, 3}}[seed % 3],
                                      random.between(45, 70), random);
        const LatinGrid puzzle(grid);
        const std::vector<Assignment> solutions =
            find_all(puzzle.model({Use::count}), config_of("--engine sat")).solutions;
        const std::optional<Assignment> other = second_grid_solution(LatinGrid(grid), solutions.at(0), {});
        CAPTURE(seed);
        REQUIRE(other.has_value() == (solutions.size() > 1));
        REQUIRE(has_one_solution(grid, {}) == (solutions.size() == 1));
        if (other) REQUIRE(std::ranges::find(solutions, *other) - solutions.begin() > 0);
        if (other) REQUIRE_FALSE(puzzle.broken_rule(*other).has_value());
        unique += other ? 0 : 1;
    }
    CHECK((unique > 30 && unique < 170));
}

}  // namespace puzzlesat::test
