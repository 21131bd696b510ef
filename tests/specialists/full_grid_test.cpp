#include <map>
#include <set>

#include "generators/grid/random_grids.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"
#include "puzzles/grid/houses.hpp"

namespace puzzlesat::test {

namespace {

/// The rectangles whose corners read `a b / b a`. Renaming symbols, reordering lines and transposing all keep
/// their number, so it tells patterns apart.
int intercalates(const std::vector<int>& grid, int side) {
    int count = 0;
    for (int first = 0; first < side * side; ++first) {
        for (int second = first; second < side * side; ++second) {
            const bool spans = first / side < second / side && first % side < second % side;
            const int width = second % side - first % side;
            if (spans && grid[first] == grid[second] && grid[first + width] == grid[second - width]) ++count;
        }
    }
    return count;
}

}  // namespace

TEST_CASE("random full grids are valid in every shape") {
    Random random(1);
    for (const Box box :
         {Box{1, 1}, Box{1, 2}, Box{2, 3}, Box{3, 2}, Box{3, 3}, Box{5, 1}, Box{2, 7}, Box{9, 8}}) {
        const HouseMap houses(box);
        const std::vector<int> grid = random_full_grid(box, random);
        for (int house = 0; house < houses.count(); ++house) {
            std::set<int> values;
            for (const int cell : houses.cells(house)) values.insert(grid[cell]);
            REQUIRE(std::ssize(values) == box.side());
            REQUIRE(*values.begin() == 1);
            REQUIRE(*values.rbegin() == box.side());
        }
    }
}

TEST_CASE("every 4x4 grid comes out, and each about as often") {
    constexpr int each = 100;
    for (const auto& [box, all] : {std::pair(Box{2, 2}, 288), std::pair(Box{1, 4}, 576)}) {
        Random random(2);
        std::map<std::vector<int>, int> seen;
        for (int i = 0; i < each * all; ++i) ++seen[random_full_grid(box, random)];
        CHECK(std::ssize(seen) == all);
        double chi_square = 0;
        for (const auto& [grid, times] : seen) chi_square += (times - each) * (times - each) / double{each};
        CHECK(chi_square < 1.4 * all);  // About five standard deviations above its mean.
    }
}

TEST_CASE("large full grids are not one pattern relabelled") {
    for (const Box box : {Box{3, 3}, Box{4, 4}, Box{1, 16}}) {
        Random random(3);
        std::set<int> counts;
        double total = 0;
        const int grids = rounds(500);
        for (int i = 0; i < grids; ++i) {
            const int count = intercalates(random_full_grid(box, random), box.side());
            counts.insert(count);
            total += count;
        }
        CAPTURE(box.to_string());
        CHECK(counts.size() >= 15);
        // A uniformly random Latin square has about n (n - 1) / 4 (McKay and Wanless 1999).
        const double usual = box.side() * (box.side() - 1) / 4.0;
        const double slack = box.rows == 1 ? 0.06 : 0.25;
        CHECK(total / grids > usual * (1 - slack));
        CHECK(total / grids < usual * (1 + slack));
    }
}

}  // namespace puzzlesat::test
