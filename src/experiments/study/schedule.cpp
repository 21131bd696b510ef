#include "experiments/study/schedule.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

namespace puzzlesat::experiments {

Schedule::Schedule(const InstanceSet& sweep, const Quota& quota, const Results& results)
    : sweep_(sweep), quota_(quota), results_(results) {
    std::uint64_t size_ordinal = 0;
    std::uint64_t ordinal = 0;
    for (const auto& [size, points] : sweep.first_points()) {
        if (sweep.refinements() > 0 && !owns(size_ordinal++)) continue;
        sizes_[size].refinements_left = sweep.refinements();
        for (const Point& point : points) {
            if (sweep.refinements() > 0 || !quota.solvable || owns(ordinal)) open(point, ordinal);
            ++ordinal;
        }
    }
    advance();
}

void Schedule::refuse_empty_shards(const InstanceSet& sweep, const Quota& quota) {
    std::uint64_t parts = 0;
    for (const auto& [size, points] : sweep.first_points())
        parts += sweep.refinements() > 0 ? 1 : points.size() * (quota.solvable ? 1 : quota.draws);
    if (std::cmp_greater_equal(parts, quota.shard.count)) return;
    const std::string_view reason =
        sweep.refinements() > 0 ? "size, as it refines around their peaks; with --givens it splits further"
        : quota.solvable        ? "point, because of --satisfiable"
                                : "instance";
    throw UserError(fmt::format("--shard: this study has {} at most, one for each {}", parts, reason));
}

std::optional<TrialKey> Schedule::take() {
    if (ready_.empty()) return std::nullopt;
    TrialKey key = std::move(ready_.front());
    ready_.pop_front();
    ++under_way_;
    advance();
    return key;
}

void Schedule::finish(const TrialKey& key) {
    --under_way_;
    note_result(key);
    advance();
}

void Schedule::advance() {
    while (!ready_.empty() || !turns_.empty()) {
        if (ready_.empty()) {
            const Point point = std::move(turns_.front());
            turns_.pop_front();
            draw(point);
            continue;
        }
        const TrialKey key = ready_.front();
        if (results_.find(key.point, key.trial, key.place) == nullptr) return;
        ready_.pop_front();
        note_result(key);
    }
}

void Schedule::open(const Point& point, std::uint64_t ordinal) {
    if (!points_.try_emplace(point, PointState{.ordinal = ordinal, .is_queued = true}).second) return;
    SizeState& size = sizes_.at(point.size);
    size.points.insert(std::ranges::upper_bound(size.points, point), point);
    ++size.open_points;
    turns_.push_back(point);
}

/// It never draws an instance that those still to be judged could make needless.
bool Schedule::may_draw(const PointState& state) const {
    return state.drawn < quota_.draws &&
           (!quota_.solvable || state.solvable + state.unjudged < *quota_.solvable);
}

void Schedule::draw(const Point& point) {
    PointState& state = points_.at(point);
    state.is_queued = false;
    const int trial = ++state.drawn;
    if (quota_.solvable) {
        ++state.unjudged;
        ++state.pending;
        ready_.push_back({point, trial, quota_.reference});
    } else if (!splits_instances() || owns(state.ordinal * quota_.draws + trial - 1)) {
        add_trials(point, trial);
    }
    queue_or_close(point);
}

/// The first run on an instance finds the caches cold, so the configurations come in random order.
void Schedule::add_trials(const Point& point, int trial) {
    for (const int place : Random(trial).permutation(quota_.variants)) {
        if (quota_.solvable && place == quota_.reference) continue;
        ++points_.at(point).pending;
        ready_.push_back({point, trial, place});
    }
}

void Schedule::note_result(const TrialKey& key) {
    const Measurement& result = *results_.find(key.point, key.trial, key.place);
    PointState& state = points_.at(key.point);
    --state.pending;
    ++state.finished;
    state.seconds += result.seconds;
    if (quota_.solvable && key.place == quota_.reference) {
        --state.unjudged;
        if (result.status == Status::solved) ++state.solvable;
        // One that the reference left open may be among the hardest, so it is not dropped.
        if (result.status == Status::solved || result.is_censored()) add_trials(key.point, key.trial);
    }
    queue_or_close(key.point);
}

void Schedule::queue_or_close(const Point& point) {
    PointState& state = points_.at(point);
    if (may_draw(state)) {
        if (!std::exchange(state.is_queued, true)) turns_.push_back(point);
        return;
    }
    SizeState& size = sizes_.at(point.size);
    if (state.pending > 0 || --size.open_points > 0 || size.refinements_left == 0) return;
    --size.refinements_left;
    for (const Point& finer : sweep_.points_around_peak(curve_through(results_, size.points, 0)))
        open(finer, 0);
    if (size.open_points == 0) size.refinements_left = 0;
}

double Schedule::share_done(const PointState& state) const {
    const double drawn =
        std::max(static_cast<double>(state.drawn) / quota_.draws,
                 quota_.solvable ? static_cast<double>(state.solvable) / *quota_.solvable : 0);
    return drawn * state.finished / std::max(state.finished + state.pending, 1);
}

/// A point with no result yet counts as an average one, and a refinement as six of the size's dearest.
Schedule::Workload Schedule::workload() const {
    Workload sum;
    double measured = 0;
    double unmeasured = 0;
    for (const auto& [size, size_state] : sizes_) {
        double dearest = 0;
        for (const Point& point : size_state.points) {
            const PointState& state = points_.at(point);
            if (state.finished == 0) {
                unmeasured += state.pending > 0 || may_draw(state) ? 1 : 0;
                continue;
            }
            const double whole = state.seconds / share_done(state);
            ++measured;
            sum.spent += state.seconds;
            sum.left += whole - state.seconds;
            dearest = std::max(dearest, whole);
        }
        sum.left += 6 * size_state.refinements_left * dearest;
    }
    if (measured > 0) sum.left += unmeasured * (sum.spent + sum.left) / measured;
    return sum;
}

}  // namespace puzzlesat::experiments
