#include "harness/catch.hpp"
#include "harness/naive_propagation.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::test {

namespace {

/// AC-3 as a textbook has it, with one constraint for each pair of rows. Empty if a row has no square left.
Sets arc_consistent_queens(Sets rows) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int r = 0; r < std::ssize(rows); ++r) {
            for (int s = 0; s < std::ssize(rows); ++s) {
                const auto is_unsupported = [&](int c) {
                    return r != s && std::ranges::all_of(rows[s], [&](int d) {
                               return c == d || std::abs(c - d) == std::abs(r - s);
                           });
                };
                changed = std::erase_if(rows[r], is_unsupported) > 0 || changed;
            }
            if (rows[r].empty()) return {};
        }
    }
    return rows;
}

}  // namespace

TEST_CASE("AC-3 on queens leaves exactly the squares that the textbook's does") {
    int alive = 0;
    for (int seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const int n = random.between(3, 8);
        Model model;
        std::array<AllDifferent, 3> lines;
        for (int row = 0; row < n; ++row) {
            std::vector<int> columns{random.between(1, n)};
            for (int left = random.between(0, 2 * n); left > 0; --left)
                columns.push_back(random.between(1, n));
            const Var x = model.add_variable(columns);
            for (int slope = 0; slope < 3; ++slope) lines[slope].terms.push_back({x, (slope - 1) * row});
        }
        for (const AllDifferent& line : lines) model.add({line});
        Propagator propagator(model, model.domains(), {.inference = Inference::ac3, .joint_pairs = true});
        const Sets left = propagator.propagate({}) ? sets_of(propagator.domains()) : Sets();
        CAPTURE(seed);
        REQUIRE(left == arc_consistent_queens(sets_of(model.domains())));
        alive += left.empty() ? 0 : 1;
    }
    CHECK((alive > 50 && alive < 450));
}

}  // namespace puzzlesat::test
