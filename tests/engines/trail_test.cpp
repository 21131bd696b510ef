#include "engines/learning/trail.hpp"

#include "base/random.hpp"
#include "harness/catch.hpp"

namespace puzzlesat::test {

namespace {

using engines::learning::Trail;

/// For each event, what the trail says of it, against a pass over all events.
void check_searches(const Trail& trail) {
    std::vector<Value> lows;
    lows.reserve(trail.side_count());
    for (int side = 0; side < trail.side_count(); ++side) lows.push_back(trail.root_low(side));
    for (int index = 0; index < trail.size(); ++index) {
        const Trail::Event& event = trail[index];
        for (int side = 0; side < trail.side_count(); ++side)
            REQUIRE(trail.low_before(side, index) == lows[side]);
        REQUIRE(trail.event_of({event.side, event.before + 1}) == index);
        REQUIRE(trail.event_of({event.side, event.after}) == index);
        lows[event.side] = event.after;
    }
}

}  // namespace

TEST_CASE("the trail finds each earlier bound, however many steps a variable took") {
    Random random(1);
    Trail trail;
    trail.add_variable(0, 1'000'000);
    trail.add_variable(0, 1'000'000);
    for (int round = 0; round < 30; ++round) {
        CAPTURE(round);
        trail.open_level();
        for (int step = random.between(1, 300); step > 0; --step) {
            const int side = random.between(0, 3);
            trail.push({side, static_cast<int>(trail.low(side)) + random.between(1, 3)}, {});
        }
        check_searches(trail);
        if (round % 4 == 3) trail.backtrack(random.between(0, trail.level() - 1));
    }
}

}  // namespace puzzlesat::test
