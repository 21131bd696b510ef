#include "formats/grid/draw.hpp"
#include "harness/catch.hpp"
#include "harness/configs.hpp"
#include "harness/random_puzzles.hpp"
#include "puzzles/grid/latin_grid.hpp"
#include "puzzles/magic_square.hpp"
#include "puzzles/queens.hpp"
#include "specialists/catalog.hpp"

namespace puzzlesat::test {

namespace {

/// Each entry on one line, or its error.
std::string lines_read(const Kind& kind, const std::string& text) {
    std::string result;
    Picture picture;
    picture.form = Form::line;
    for (const Entry& entry : read_entries(kind, text))
        result += entry.puzzle ? kind.format.writer.draw(*entry.puzzle, picture) : entry.error + '\n';
    return result;
}

}  // namespace

TEST_CASE("the queens kernel solves every size that has a solution and keeps placed queens") {
    for (int size = 1; size <= 300; ++size) {
        const Queens queens(size, {}, false);
        const std::optional<Answer> answer = queens_min_conflicts.run(queens, {}, {});
        CAPTURE(size);
        REQUIRE(answer.has_value() == (size != 2 && size != 3));
        if (!answer) continue;
        REQUIRE_FALSE(queens.broken_rule(*answer->solution).has_value());
        if (size < 30) continue;

        std::vector<Place> placed;
        for (int row = 0; row < size; row += 4) placed.push_back(queen_in(*answer->solution, row));
        const Queens completion(size, placed, false);
        const auto completed = queens_min_conflicts.run(completion, {.seed = 1}, {});
        REQUIRE_FALSE(completion.broken_rule(completed.value().solution.value()).has_value());
    }
}

TEST_CASE("the queens kernel takes no more steps on a large board") {
    const Queens queens(300'000, {}, false);
    const Answer answer = queens_min_conflicts.run(queens, {}, {}).value();
    CHECK_FALSE(queens.broken_rule(*answer.solution).has_value());
    CHECK(answer.steps < 20'000U);
}

TEST_CASE("a magic square of each order is built") {
    for (int order = 1; order <= 34; ++order) {
        const MagicSquare square(order, std::vector<int>(order * order));
        const std::optional<Answer> answer =
            magic_construction.accepts(square, {}) ? magic_construction.run(square, {}, {}) : std::nullopt;
        CAPTURE(order);
        REQUIRE(answer.has_value() == (order != 2));
        if (answer) REQUIRE(square.broken_rule(*answer->solution).value_or("valid") == "valid");
    }
}

TEST_CASE("the magic checker accepts just the eight squares of order 3 that the model has") {
    const MagicSquare square(3, std::vector<int>(9));
    const std::vector<Assignment> found = find_all(square.model({Use::count}), {}).solutions;
    REQUIRE(Solutions(found.begin(), found.end()).size() == 8);
    for (Assignment cells : found) {
        REQUIRE_FALSE(square.broken_rule(cells).has_value());
        for (int swap = 0; swap < 81; ++swap) {
            std::swap(cells[swap / 9], cells[swap % 9]);
            REQUIRE(square.broken_rule(cells).has_value() == (swap / 9 != swap % 9));
            std::swap(cells[swap / 9], cells[swap % 9]);
        }
    }
    CHECK(square.broken_rule({9, 4, 2, 1, 8, 6, 5, 3, 7}) == "the falling diagonal adds up to 24, not 15");
    CHECK(square.broken_rule({5, 5, 5, 5, 5, 5, 5, 5, 5}) == "r1c1 and r1c2 both hold 5");
}

TEST_CASE("Latin squares of every side and alphabet read back from every form") {
    Random random(1);
    for (const int side : {2, 3, 4, 5, 7, 9, 10, 11, 13, 16, 25, 26, 35, 36, 37, 49}) {
        for (const auto& [alphabet, name] : alphabets) {
            if (!can_spell(alphabet, side)) continue;
            std::vector<int> givens(side * side);
            const int density = random.between(0, 4) * 25;
            for (int cell = 0; cell < side * side; ++cell)
                givens[cell] = random.percent(density) ? (cell / side + cell) % side + 1 : 0;
            for (const Form form : {Form::text, Form::line, Form::grid, Form::archive}) {
                Picture picture;
                picture.form = form;
                const std::string text =
                    draw_latin_square({{1, side}, alphabet, givens, Boxes::none}, picture);
                const std::vector<Entry> entries = read_entries(*find_kind("latin"), text);
                CAPTURE(side, name, text.substr(0, 200));
                REQUIRE((entries.size() == 1 && entries[0].error.empty()));
                REQUIRE((dynamic_cast<const LatinGrid&>(*entries[0].puzzle).grid().givens == givens));
            }
        }
    }
}

TEST_CASE("boards are read as people write them") {
    CHECK(lines_read(*find_kind("latin"), "order 3\n 0 -1 -1\n-1 -1 2\n-1 -1 -1\n") ==
          "0....2... # symbols=from-zero\n");
    CHECK(lines_read(*find_kind("latin"), "% x\n3\n1 0 0\n0 0 3\n0 0 0\n\n1 2\n. .\n") ==
          "1....3...\n12..\n");
    CHECK(lines_read(*find_kind("latin"), "3,,\n,1,\n,,2\n") == "3...1...2\n");
    CHECK(lines_read(*find_kind("latin"), "1 . . .\n1 . . .\n. . . .\n. . . 2\n") == "1...1..........2\n");
    CHECK(lines_read(*find_kind("queens"), "10,000\n") == "10000\n");
    CHECK(lines_read(*find_kind("latin"), "123\n2..\n...\n") == "1232.....\n");
    CHECK_CONTAINS(lines_read(*find_kind("latin"), "order 3\n0 1 3\n1 2 0\n2 0 1\n"),
                   "in:2: '3' at r1c3 is not a symbol");
    CHECK_CONTAINS(lines_read(*find_kind("latin"), "5\n1 2 3 4\n. . . .\n. . . .\n. . . .\n"), "expected 5");

    CHECK(lines_read(*find_kind("magic"), "2,,\n,5,\n,,\n\n2.6......\n") ==
          "2 0 0 / 0 5 0 / 0 0 0\n2 0 6 / 0 0 0 / 0 0 0\n");
    CHECK(lines_read(*find_kind("magic"), "1 2 .\n. .\n. . .\n\n2 x\n. .\n\n1\n") ==
          "in:2: the row has 2 cells, expected 3\nin:5: expected a whole number; got 'x'\n1 / \n");
    CHECK(lines_read(*find_kind("magic"), "1 10 .\n. . .\n. . .\n") ==
          "in:1: 10 is not a number from 1 to 9\n");

    CHECK(lines_read(*find_kind("queens"), "8\n4 r1c2\n2 . . 3\n.Q\n..\n") ==
          "8\n4 r1c2\n4 r1c2 r4c3\n2 r1c2\n");
    CHECK(
        lines_read(*find_kind("queens"), "4 r5c1\n0\n5\n") ==
        "in:1: r5c1 is not on a board of 4x4\nin:2: expected a board, or its size from 1 to 100000000\n5\n");
    CHECK_CONTAINS(lines_read(*find_kind("queens"), "Q..\n...\n"), "in:2: the board has 2 rows, expected 3");
}

}  // namespace puzzlesat::test
