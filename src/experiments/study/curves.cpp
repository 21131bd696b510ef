#include "experiments/study/curves.hpp"

#include <algorithm>
#include <map>
#include <tuple>

namespace puzzlesat::experiments {

std::optional<RunSummary> sum_up(std::span<const Measurement> runs) {
    if (runs.empty()) return std::nullopt;
    RunSummary summed;
    summed.runs = runs.size();
    summed.counter = runs.front().counter;
    std::vector<Observation> efforts;
    std::vector<Observation> times;
    for (const Measurement& run : runs) {
        if (!run.is_censored()) ++summed.finished;
        if (run.counter != summed.counter) summed.counter = {};
        efforts.push_back({run.effort, run.is_censored()});
        times.push_back({run.seconds, run.is_censored()});
    }
    if (!summed.counter.empty()) {
        summed.effort = estimate_median(efforts);
        summed.mean_effort = estimate_mean(efforts);
    }
    summed.seconds = estimate_median(times);
    summed.mean_seconds = estimate_mean(times);
    return summed;
}

std::vector<Measurement> runs_at(const Results& results, const Point& point, int place) {
    std::vector<Measurement> runs;
    for (const auto& [trial, instance] : results.points.at(point)) {
        const Measurement* run = instance.run_of(place);
        if (run != nullptr && results.counts(instance)) runs.push_back(*run);
    }
    return runs;
}

Solvability solvability_at(const Results& results, const Point& point) {
    Solvability tally;
    for (const auto& [trial, instance] : results.points.at(point)) {
        const bool is_open = instance.has(Status::unknown) && !instance.has(Status::unsatisfiable);
        if (instance.has(Status::solved) || (is_open && results.heading.is_planted)) {
            ++tally.solvable;
        } else if (is_open) {
            ++tally.undecided;
        } else if (!instance.has(Status::unsatisfiable)) {
            continue;
        }
        ++tally.instances;
    }
    return tally;
}

namespace {

Curve::Peak peak_of(std::span<const Curve::Level> levels) {
    const auto rank = [](const Curve::Level& level) {
        const RunSummary& each = level.summed;
        return each.finished == 0
                   ? std::tuple(1.0, 0.0, 0.0)
                   : std::tuple(each.unfinished().value, each.cost().value, each.mean_seconds.value);
    };
    const auto highest = rank(std::ranges::max(levels, {}, rank));
    std::vector<std::size_t> tied;
    for (std::size_t i = 0; i < levels.size(); ++i) {
        if (rank(levels[i]) == highest) tied.push_back(i);
    }
    const std::size_t top = tied[tied.size() / 2];
    const RunSummary& hardest = levels[top].summed;
    const auto may_be_as_hard = [&](std::size_t level) {
        const RunSummary& other = levels[level].summed;
        if (other.finished < other.runs) return other.unfinished().high >= hardest.unfinished().low;
        return !other.cost().high || other.cost().high >= hardest.cost().low;
    };
    Curve::Peak peak{top, top, top, tied.size()};
    while (peak.first > 0 && may_be_as_hard(peak.first - 1)) --peak.first;
    while (peak.last + 1 < levels.size() && may_be_as_hard(peak.last + 1)) ++peak.last;
    return peak;
}

}  // namespace

Curve curve_through(const Results& results, std::span<const Point> points, int place) {
    Curve curve{points.front().size, place, {}};
    for (const Point& point : points) {
        if (const std::optional<RunSummary> summed = sum_up(runs_at(results, point, place)))
            curve.levels.push_back({point, *summed});
    }
    if (!curve.levels.empty()) curve.peak = peak_of(curve.levels);
    return curve;
}

std::optional<std::size_t> sharpest_spike(const Curve& curve) {
    const auto cost = [&](std::size_t level) { return curve.levels[level].summed.cost().value; };
    std::optional<std::size_t> sharpest;
    double steepest = 1.5;
    for (std::size_t level = 1; level + 1 < curve.levels.size(); ++level) {
        const double beside = std::max(cost(level - 1), cost(level + 1));
        if (beside <= 0 || cost(level) < steepest * beside) continue;
        steepest = cost(level) / beside;
        sharpest = level;
    }
    return sharpest;
}

std::vector<Curve> curves_of(const Results& results) {
    std::map<ProblemSize, std::vector<Point>> by_size;
    for (const auto& [point, instances] : results.points) by_size[point.size].push_back(point);
    std::vector<Curve> curves;
    for (const auto& [place, variant] : results.variants) {
        for (const auto& [size, points] : by_size) curves.push_back(curve_through(results, points, place));
    }
    std::erase_if(curves, [](const Curve& curve) { return curve.levels.empty(); });
    return curves;
}

}  // namespace puzzlesat::experiments
