#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "experiments/study/instance_set.hpp"

namespace puzzlesat::experiments {

struct TrialKey {
    Point point;
    int trial;  ///< From 1.
    int place;
};

/// How much to run at each point.
struct Quota {
    int draws;  ///< With `solvable`, the most.
    std::optional<int> solvable;
    int variants;
    int reference;
    Shard shard;
};

/// Hands out the trials of a study. Which ones those are depends only on the results, not on their order, so
/// a run that is resumed or has more threads makes the same ones. Points take turns, so that an unfinished
/// study is a smaller one.
///
/// Shards divide the smallest parts that need no results from each other: instances; points, if drawing
/// stops at so many solvable ones; sizes, if the sweep refines itself.
class Schedule {
public:
    /// It passes over the trials in `results`. Both must outlive it.
    Schedule(const InstanceSet& sweep, const Quota& quota, const Results& results);

    /// Throws UserError if some shard would have no trial, since `report` would then miss it.
    static void refuse_empty_shards(const InstanceSet& sweep, const Quota& quota);

    /// Nothing if what is left, if anything, must wait for trials that are under way.
    std::optional<TrialKey> take();

    /// Its result must be in `results` by now.
    void finish(const TrialKey& key);

    [[nodiscard]] bool is_done() const { return under_way_ == 0 && ready_.empty(); }

    /// Estimates, from the time that each point has taken so far.
    struct Workload {
        double spent = 0;
        double left = 0;
    };
    [[nodiscard]] Workload workload() const;

private:
    struct PointState {
        std::uint64_t ordinal = 0;  ///< Among the first points.
        int drawn = 0;
        int solvable = 0;
        int unjudged = 0;
        int pending = 0;  ///< Trials that are ready or under way.
        int finished = 0;
        double seconds = 0;
        bool is_queued = false;
    };
    struct SizeState {
        std::vector<Point> points;
        int open_points = 0;
        int refinements_left = 0;
    };

    [[nodiscard]] bool owns(std::uint64_t part) const {
        return static_cast<int>(part % quota_.shard.count) + 1 == quota_.shard.number;
    }
    [[nodiscard]] bool splits_instances() const { return !quota_.solvable && sweep_.refinements() == 0; }
    [[nodiscard]] bool may_draw(const PointState& state) const;
    [[nodiscard]] double share_done(const PointState& state) const;

    void open(const Point& point, std::uint64_t ordinal);
    void draw(const Point& point);
    void add_trials(const Point& point, int trial);
    void note_result(const TrialKey& key);
    void queue_or_close(const Point& point);

    /// Until the first of `ready_` is a trial that has not run, or there is none.
    void advance();

    const InstanceSet& sweep_;
    Quota quota_;
    const Results& results_;
    std::map<ProblemSize, SizeState> sizes_;
    std::map<Point, PointState> points_;
    std::deque<Point> turns_;
    std::deque<TrialKey> ready_;
    int under_way_ = 0;
};

}  // namespace puzzlesat::experiments
