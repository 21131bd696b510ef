#pragma once

#include <optional>
#include <span>
#include <vector>

#include "experiments/study/results.hpp"
#include "experiments/study/statistics.hpp"

namespace puzzlesat::experiments {

/// A set of runs, summed up. There is at least one.
struct RunSummary {
    std::size_t runs = 0;
    std::size_t finished = 0;
    std::string_view counter;        ///< Empty if the runs have none in common.
    std::optional<Estimate> effort;  ///< This and the seconds are medians.
    Estimate seconds;
    std::optional<Estimate> mean_effort;
    Estimate mean_seconds;

    [[nodiscard]] Estimate unfinished() const { return estimate_share(runs - finished, 0, runs); }

    /// Medians would not do: where most random puzzles are refuted at once, the few hard ones take all the
    /// time.
    [[nodiscard]] const Estimate& cost() const { return mean_effort ? *mean_effort : mean_seconds; }
};

/// Nothing if there are none.
std::optional<RunSummary> sum_up(std::span<const Measurement> runs);

/// Those of one configuration at one point, as far as they count.
std::vector<Measurement> runs_at(const Results& results, const Point& point, int place);

struct Solvability {
    std::size_t instances = 0;
    std::size_t solvable = 0;
    std::size_t undecided = 0;

    [[nodiscard]] Estimate share() const { return estimate_share(solvable, undecided, instances); }
};
Solvability solvability_at(const Results& results, const Point& point);

/// How one configuration does on one size, as the density rises.
struct Curve {
    struct Level {
        Point point;
        RunSummary summed;
    };
    /// Places in `levels`.
    struct Peak {
        std::size_t top;
        std::size_t first;  ///< Of those around it that the data cannot tell from it.
        std::size_t last;
        std::size_t ties;  ///< How many are just as hard, itself included.
    };

    ProblemSize size;
    int place = 0;
    std::vector<Level> levels;

    /// Where most runs are unfinished, and else where the cost is highest. Of levels where none finished, it
    /// takes the middle one. It means nothing if there is no level.
    Peak peak = {};
};

/// The points must rise, and have one size.
Curve curve_through(const Results& results, std::span<const Point> points, int place);

/// The level that stands out most from both its neighbours, if that is by a half or more. A narrow peak that
/// lies between two levels may show no more than this, and yet be the highest.
std::optional<std::size_t> sharpest_spike(const Curve& curve);

/// All that have a level, by configuration and then by size.
std::vector<Curve> curves_of(const Results& results);

}  // namespace puzzlesat::experiments
