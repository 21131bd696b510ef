#include "harness/catch.hpp"
#include "harness/json_output.hpp"
#include "harness/rounds.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::test {

namespace {

/// A share of the cells of a shuffled cyclic square.
Grid part_of_a_latin_square(int side, int percent, Random& random) {
    const std::vector<int> rows = random.permutation(side);
    const std::vector<int> columns = random.permutation(side);
    Grid grid{{1, side}, Alphabet::decimal, std::vector<int>(side * side), Boxes::none};
    for (int cell = 0; cell < side * side; ++cell) {
        if (random.percent(percent))
            grid.givens[cell] = (rows[cell / side] + columns[cell % side]) % side + 1;
    }
    return grid;
}

}  // namespace

TEST_CASE("Kempe chains complete Latin squares that have few givens") {
    Random random(1);
    for (int round = 0; round < rounds(100); ++round) {
        const int side = round == 0 ? 256 : random.between(20, 70);
        const LatinGrid puzzle(part_of_a_latin_square(side, round % 25, random));
        CAPTURE(round);
        REQUIRE(latin_kempe_chains.accepts(puzzle, {}));
        const std::optional<Answer> answer = latin_kempe_chains.run(puzzle, {.seed = random.next()}, {});
        REQUIRE_FALSE(puzzle.broken_rule(answer.value().solution.value()));
    }
}

TEST_CASE("Kempe chains leave to the engines what has marks, is to be counted, or has no solution") {
    Random random(1);
    Grid grid = part_of_a_latin_square(20, 0, random);
    CHECK_FALSE(latin_kempe_chains.accepts(LatinGrid(grid), {.use = Use::count}));
    // The value 1 stands in every column but the first, and the first row has something else there.
    for (int i = 1; i < 20; ++i) grid.givens[i * 21] = 1;
    grid.givens[0] = 2;
    CHECK_FALSE(latin_kempe_chains.run(LatinGrid(grid), {}, {}).has_value());
    std::string text;
    for (int cell = 0; cell < 400; ++cell)
        text += std::to_string(grid.givens[cell]) + (cell % 20 == 19 ? '\n' : ' ');
    CHECK(json_from({"solve", "latin", "-"}, text).at(0)["status"] == "unsatisfiable");
    CHECK(json_from({"solve", "latin", "100"}).at(0)["kernel"] == "kempe-chains");

    grid.marks.resize(grid.givens.size());
    CHECK_FALSE(latin_kempe_chains.accepts(LatinGrid(grid), {}));
}

}  // namespace puzzlesat::test
