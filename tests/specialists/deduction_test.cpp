#include <algorithm>
#include <map>

#include "generators/grid/random_grids.hpp"
#include "harness/catch.hpp"
#include "harness/rounds.hpp"
#include "specialists/human_steps/deducer.hpp"

namespace puzzlesat::test {

namespace {

/// The values that a grid's solutions give to each cell, by plain backtracking.
class UsedValues {
public:
    /// False if there are too many solutions to see them all.
    bool collect(PartialGrid& grid) {
        used_.resize(grid.houses().cell_count());
        int best = -1;
        std::vector<int> fewest;
        for (int cell = 0; cell < grid.houses().cell_count(); ++cell) {
            if (grid.values()[cell] != 0) continue;
            std::vector<int> values;
            grid.for_each_candidate(cell, [&](int value) { values.push_back(value); });
            if (best >= 0 && values.size() >= fewest.size()) continue;
            best = cell;
            fewest = std::move(values);
            if (fewest.size() <= 1) break;
        }
        for (int cell = 0; best < 0 && cell < std::ssize(used_); ++cell)
            used_[cell] |= 1U << grid.values()[cell];
        return --nodes_left_ > 0 && std::ranges::all_of(fewest, [&](int value) {
            grid.set(best, value);
            const bool is_whole = collect(grid);
            grid.clear(best);
            return is_whole;
        });
    }

    [[nodiscard]] bool is_used(Candidate each) const { return (used_[each.cell] >> each.value) % 2 == 1; }
    [[nodiscard]] bool is_forced(Candidate each) const { return used_[each.cell] == 1U << each.value; }

private:
    std::vector<unsigned> used_;
    int nodes_left_ = 3000;
};

void require_sound(const Deducer& deducer, const UsedValues& truth, int side) {
    const Deduction& step = deducer.last();
    REQUIRE(step.placed.has_value() == step.removed.empty());
    if (step.placed) REQUIRE(truth.is_forced(*step.placed));
    int lost = 0;
    for (int cell = 0; cell < side * side; ++cell) {
        for (int value = 1; value <= side; ++value)
            lost += truth.is_used({cell, value}) && !deducer.candidates().contains(Var{cell}, value) ? 1 : 0;
    }
    REQUIRE(lost == 0);
    for (const Candidate each : step.removed)
        REQUIRE_FALSE(deducer.candidates().contains(Var{each.cell}, each.value));
}

}  // namespace

TEST_CASE("no step removes a candidate that some solution uses, and each is the easiest that there is") {
    constexpr std::array boxes{Box{3, 3}, Box{2, 4}, Box{3, 2}, Box{1, 7}, Box{1, 8}, Box{2, 5}, Box{1, 9}};
    std::map<Technique, int> seen;
    for (int seed = 0; seed < rounds(2500); ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const HouseMap houses(boxes[seed % boxes.size()]);
        const int count = houses.cell_count() * random.between(34, 50) / 100;
        PartialGrid grid(houses, planted_givens(random_full_grid(houses.box(), random), count, random));
        UsedValues truth;
        if (!truth.collect(grid)) continue;

        Deducer deducer(grid);
        for (Deducer before = deducer; deducer.step(Technique::x_wing); before.step(Technique::x_wing)) {
            const Technique technique = deducer.last().technique;
            require_sound(deducer, truth, houses.side());
            REQUIRE_FALSE(before.step(static_cast<Technique>(static_cast<int>(technique) - 1)));
            ++seen[technique];
        }
    }
    CHECK(seen.size() == technique_names.size() - 2);
}

}  // namespace puzzlesat::test
