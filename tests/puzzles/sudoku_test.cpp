#include <nlohmann/json.hpp>

#include "formats/grid/draw.hpp"
#include "harness/catch.hpp"
#include "harness/sudokus.hpp"
#include "model/model.hpp"

namespace puzzlesat::test {

namespace {

std::string drawn(const LatinGrid& sudoku, Form form, const Assignment* solution = nullptr) {
    Picture picture;
    picture.form = form;
    picture.solution = solution;
    return draw_sudoku(sudoku.grid(), picture);
}

void check_round_trips(const Grid& grid) {
    const LatinGrid sudoku(grid);
    Json object;
    describe_grid(sudoku.grid(), object);
    for (const std::string& text : {drawn(sudoku, Form::text), drawn(sudoku, Form::line),
                                    drawn(sudoku, Form::grid), drawn(sudoku, Form::archive), object.dump()}) {
        INFO(text.substr(0, 700));
        const Grid read = read_grid(text);
        REQUIRE((read.givens == grid.givens));
        REQUIRE(read.box == grid.box);
    }
    REQUIRE(read_grid(drawn(sudoku, Form::archive)).alphabet == grid.alphabet);
}

}  // namespace

TEST_CASE("whatever is written reads back exactly however sparse") {
    const std::vector<Box> boxes{{1, 1}, {1, 2}, {3, 1}, {1, 5}, {2, 2}, {2, 3}, {3, 2}, {4, 2}, {3, 3},
                                 {2, 5}, {4, 3}, {4, 4}, {2, 8}, {5, 5}, {5, 7}, {6, 6}, {4, 10}};
    Random random(1);
    for (const Box box : boxes) {
        for (const auto& [alphabet, name] : alphabets) {
            if (!can_spell(alphabet, box.side())) continue;
            INFO(box.to_string() << " in " << name);
            for (const int percent : {0, 3, 50, 100}) {
                Grid grid = random_grid(box, percent, random);
                grid.alphabet = alphabet;
                check_round_trips(grid);
            }
            for (const int only : {1, (box.side() + 1) / 2, std::min(33, box.side()), box.side()}) {
                Grid grid{box, alphabet, random_grid(box, 0, random).givens};
                grid.givens[random.next() % grid.givens.size()] = only;
                check_round_trips(grid);
            }
        }
    }
}

TEST_CASE("the largest grids read back") {
    Random random(2);
    for (const Box box : {Box{9, 9}, Box{16, 16}}) check_round_trips(random_grid(box, 40, random));
}

TEST_CASE("a solution reads back with its givens set apart") {
    const LatinGrid sudoku(read_grid(".2.4.4.221434321"));
    const Assignment solution = as_assignment(values_of("1234341221434321"));
    const std::string text = drawn(sudoku, Form::text, &solution);
    CHECK_CONTAINS(text, "|  1  [2] |  3  [4] |\n");
    CHECK(read_grid(text).givens == as_ints(solution));
}

TEST_CASE("the checker and the model agree on valid and corrupted solutions") {
    int rejected = 0;
    for (int seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const Box box{random.between(2, 3), random.between(2, 4)};
        Assignment values = random_solution(box, random);
        Grid grid{box, Alphabet::odometer, as_ints(values)};
        for (int& given : grid.givens) given = random.percent(10) ? given : 0;
        const LatinGrid sudoku(grid);
        REQUIRE_FALSE(sudoku.broken_rule(values).has_value());

        // Swapping whole rows keeps the rows and columns right, so only boxes and givens can object.
        const std::ptrdiff_t side = box.side();
        const auto row = [&](int index) { return values.begin() + index * side; };
        if (random.percent(50)) {
            std::swap_ranges(row(0), row(1), row(random.between(1, box.side() - 1)));
        } else {
            values[random.next() % values.size()] = random.between(-1, box.side() + 1);
        }
        CAPTURE(seed);
        REQUIRE(sudoku.broken_rule(values).has_value() == !satisfies(values, sudoku.model({Use::solve})));
        rejected += sudoku.broken_rule(values) ? 1 : 0;
    }
    CHECK(rejected > 300);
}

TEST_CASE("the checker names the broken rule") {
    const LatinGrid sudoku(read_grid("1..............."));
    const auto broken = [&](const std::string& line) {
        return sudoku.broken_rule(as_assignment(values_of(line))).value_or("none");
    };
    CHECK(broken("1234341221434321") == "none");
    CHECK(broken("3214143221434321") == "r1c1 holds 3, but the puzzle gives 1");
    CHECK(broken("123434122143432.") == "r4c4 is blank");
    CHECK(broken("1231341221434321") == "r1c1 and r1c4 both hold 1 in row 1");
    CHECK(broken("1234341221434312") == "r2c3 and r4c3 both hold 1 in column 3");
    CHECK(broken("1234234134124123") == "r1c2 and r2c1 both hold 2 in box 1");
    CHECK_CONTAINS(broken("1234"), "4 cells");
}

TEST_CASE("candidates are what the givens leave") {
    const Domains candidates = LatinGrid(read_grid("1.....2........3")).candidates({});
    CHECK(candidates.values(Var{0}) == Assignment{1});
    CHECK(candidates.values(Var{3}) == Assignment{4});
    CHECK(candidates.values(Var{5}) == Assignment{3, 4});
    CHECK(candidates.values(Var{9}) == Assignment{1, 2, 3, 4});
}

}  // namespace puzzlesat::test
