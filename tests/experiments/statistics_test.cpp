#include "experiments/study/statistics.hpp"

#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "harness/catch.hpp"

namespace puzzlesat::test {

namespace {

bool is_near(std::optional<double> value, double expected) {
    return value && std::abs(*value - expected) < 2e-3 * expected;
}

/// 1 to `count`, of which those above `limit` are cut short there.
std::vector<Observation> counting_up(int count, int limit) {
    std::vector<Observation> all;
    for (int i = count; i > 0; --i) all.push_back({1.0 * std::min(i, limit), i > limit});
    return all;
}

}  // namespace

TEST_CASE("a share has Wilson's interval, widened by what is undecided") {
    CHECK(is_near(estimate_share(50, 0, 100).low, 0.4038));
    CHECK(is_near(estimate_share(50, 0, 100).high, 0.5962));
    CHECK(estimate_share(0, 0, 10).low == 0);
    CHECK(is_near(estimate_share(0, 0, 10).high, 0.2775));
    const Estimate open = estimate_share(50, 50, 100);
    CHECK((open.value == 0.5 && open.may_be_higher && open.high == 1));
}

TEST_CASE("a median is a lower bound just when censored runs could move it") {
    const Estimate whole = estimate_median(counting_up(100, 100));
    CHECK((whole.value == 50.5 && whole.low == 40 && whole.high == 61 && !whole.may_be_higher));
    const Estimate tail = estimate_median(counting_up(100, 55));
    CHECK((tail.value == 50.5 && tail.low == 40 && !tail.high && !tail.may_be_higher));
    const Estimate half = estimate_median(counting_up(100, 50));
    CHECK((half.value == 50 && half.may_be_higher));
    // A run that timed out may have counted less than those that finished.
    CHECK(estimate_median(std::vector<Observation>{{1, true}, {5, false}, {9, false}}).may_be_higher);
    CHECK_FALSE(estimate_median(counting_up(5, 5)).low);
    CHECK(estimate_median(counting_up(6, 6)).low == 1);
    CHECK(estimate_mean(counting_up(100, 99)).may_be_higher);
    CHECK_FALSE(estimate_mean(counting_up(100, 99)).high);
}

TEST_CASE("the intervals hold the truth about 95 times in 100") {
    constexpr int repeats = 300;
    Random random(1);
    std::array<int, 3> hits{};
    for (int repeat = 0; repeat < repeats; ++repeat) {
        std::array<std::vector<Observation>, 2> samples;
        for (int i = 0; i < 60; ++i) samples[i % 2].push_back({1.0 * random.between(1, 999), false});
        const auto holds = [](const Estimate& estimate, double truth) {
            return estimate.low <= truth && estimate.high >= truth ? 1 : 0;
        };
        hits[0] += holds(estimate_median(samples[0]), 500);
        hits[1] += holds(estimate_mean(samples[0]), 500);
        hits[2] += holds(estimate_ratio(samples[0], samples[1]), 1);
    }
    for (const int count : hits) CHECK((count > 0.9 * repeats && count < 0.99 * repeats));
}

}  // namespace puzzlesat::test
