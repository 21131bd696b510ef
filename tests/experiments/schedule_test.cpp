#include "experiments/study/schedule.hpp"

#include <cmath>
#include <set>

#include "experiments/study/sweep.hpp"
#include "harness/catch.hpp"
#include "kinds/kind.hpp"

namespace puzzlesat::test {

namespace {

using Keys = std::set<std::tuple<Point, int, int>>;

/// Stands in for the solvers: a narrow peak at 47.3% givens, and fewer solvable instances as the density
/// rises.
TrialLine made_up(const TrialKey& key) {
    TrialLine line;
    line.point = key.point;
    line.trial = key.trial;
    line.place = key.place;
    Random random(hash_of(std::array{static_cast<int>(key.point.density), key.trial}));
    const double effort = 1000 / (0.01 + std::abs(key.point.share.value_or(0) - 0.473));
    line.measurement = {random.chance(1 - key.point.density / 8) ? Status::solved : Status::unsatisfiable, 1,
                        effort, "conflicts"};
    return line;
}

/// Several trials are under way at once, and end in random order. It stops after so many.
Keys play(const Sweep& sweep, const Quota& quota, Results& results, std::uint64_t seed,
          std::size_t most = SIZE_MAX) {
    Random random(seed);
    Schedule schedule(sweep, quota, results);
    std::vector<TrialKey> under_way;
    Keys done;
    while (!schedule.is_done() && done.size() < most) {
        while (const auto key = under_way.size() <= seed ? schedule.take() : std::nullopt)
            under_way.push_back(*key);
        REQUIRE_FALSE(under_way.empty());
        std::swap(under_way[random.below(under_way.size())], under_way.back());
        const TrialKey key = under_way.back();
        under_way.pop_back();
        results.add(made_up(key));
        schedule.finish(key);
        done.emplace(key.point, key.trial, key.place);
    }
    REQUIRE(results.repeats == 0);
    if (schedule.is_done()) CHECK(schedule.workload().left == 0);
    return done;
}

}  // namespace

TEST_CASE("threads, kills and shards do not change which trials a study has") {
    const Sweep formulas(*find_kind("cnf")->generator, {{"size", "10,20"}, {"ratio", "1:8:1"}});
    const Sweep grids(*find_kind("sudoku")->generator, {{"box", "3x3,4x4,6x6"}, {"mode", "planted"}});
    const std::vector<std::pair<const Sweep*, Quota>> studies{{&formulas, {7, std::nullopt, 3, 0, {}}},
                                                              {&formulas, {20, 5, 3, 2, {}}},
                                                              {&grids, {3, std::nullopt, 2, 0, {}}}};
    for (auto [sweep, quota] : studies) {
        Results alone;
        const Keys expected = play(*sweep, quota, alone, 0);

        Results resumed;
        Keys pieced;
        for (std::uint64_t seed = 1; pieced.size() < expected.size(); ++seed) {
            REQUIRE(seed < 100);
            pieced.merge(play(*sweep, quota, resumed, seed, 37));
        }
        CHECK(pieced == expected);
        CHECK(play(*sweep, quota, resumed, 1).empty());

        Keys merged;
        for (quota.shard = {3, 1}; quota.shard.number <= 3; ++quota.shard.number) {
            Results part;
            Keys keys = play(*sweep, quota, part, 5);
            CHECK_FALSE(keys.empty());
            merged.merge(keys);
            CHECK(keys.empty());
        }
        CHECK(merged == expected);
    }
}

TEST_CASE("drawing stops at just so many solvable instances, or at the cap") {
    Results results;
    play(Sweep(*find_kind("cnf")->generator, {{"ratio", "2,8"}}), {30, 5, 2, 1, {}}, results, 8);
    CHECK(solvability_at(results, {{50}, 2}).solvable == 5);
    CHECK(runs_at(results, {{50}, 2}, 0).size() == 5);
    CHECK(solvability_at(results, {{50}, 8}).instances == 30);
    CHECK(runs_at(results, {{50}, 8}, 0).empty());
}

TEST_CASE("refinement finds a peak that lies between the first points") {
    Results results;
    play(Sweep(*find_kind("sudoku")->generator, {{"box", "6x6"}, {"mode", "planted"}}),
         {1, std::nullopt, 1, 0, {}}, results, 2);
    const Curve curve = curves_of(results).at(0);
    CHECK(curve.levels.size() == 16 + 6 + 6);
    CHECK(curve.peak.first == 0);  // One run for each point can rule out none.
    CHECK(std::abs(curve.levels[curve.peak.top].point.share.value() - 0.473) < 0.002);
}

TEST_CASE("refinement also looks beside a spike that is lower than the edge of the sweep") {
    const Sweep sweep(*find_kind("sudoku")->generator, {{"box", "6x6"}, {"mode", "planted"}});
    const std::vector<Point> points = sweep.first_points().begin()->second;
    Results results;
    for (const Point& point : points) {
        TrialLine line = made_up({point, 1, 0});
        const double share = point.share.value();
        line.measurement.effort = std::abs(share - 0.5) < 0.01 ? 4 : 1 / share;
        results.add(line);
    }
    const std::vector<Point> finer = sweep.points_around_peak(curve_through(results, points, 0));
    const auto within = [&](double low, double high) {
        return std::ranges::count_if(
            finer, [&](const Point& point) { return point.share > low && point.share < high; });
    };
    CHECK(finer.size() == 9);
    CHECK(within(0.05, 0.1) == 3);
    CHECK(within(0.45, 0.55) == 6);
}

}  // namespace puzzlesat::test
