#include <algorithm>
#include <functional>
#include <tuple>
#include <utility>

#include "engines/learning/filters.hpp"

namespace puzzlesat::engines::learning {

namespace {

/// Its reasons speak of one point in time where they can, which makes for clauses that apply often.
class Timetable final : public ExplainingFilter {
public:
    Timetable(std::vector<ShiftedTask> tasks, Shifted capacity)
        : tasks_(std::move(tasks)), capacity_(capacity), parts_(tasks_.size()) {}

    bool run(BoundSolver& solver) override {
        const Trail& trail = solver.trail();
        build_profile(trail);
        solver.spend(4 * tasks_.size() + 8 * changes_.size());
        if (profile_.empty()) return true;
        const Step peak = std::ranges::max(profile_, {}, &Step::height);
        const Value room = trail.high(capacity_);
        const Value needed = std::min(peak.height, room + 1);
        if (needed > trail.low(capacity_)) {
            const Value middle = peak.begin + (peak.end - peak.begin - 1) / 2;
            reasons_.clear();
            explain_load(middle, middle + 1, needed, tasks_.size());
            if (!solver.infer(capacity_.at_least(needed), reasons_)) return false;
        }
        for (std::size_t i = 0; i < tasks_.size(); ++i) {
            if (peak.height + trail.high(tasks_[i].demand) <= room) continue;
            if (!delay(i, solver) || !hasten(i, solver) || !shrink(i, solver)) return false;
        }
        return true;
    }

private:
    /// Where a task runs for sure, as of the profile.
    struct Part {
        Value begin;
        Value end;
        Value duration;
        Value demand;
    };
    struct Step {
        Value begin;
        Value end;
        Value height;
    };

    /// Crossing a step takes at most about so many points. Beyond that, the reason speaks of the whole
    /// stretch.
    static constexpr Value most_points = 4;

    void build_profile(const Trail& trail) {
        changes_.clear();
        for (std::size_t i = 0; i < tasks_.size(); ++i) {
            const auto& [start, duration, demand] = tasks_[i];
            const Part part = parts_[i] = {trail.high(start), trail.low(start) + trail.low(duration),
                                           trail.low(duration), trail.low(demand)};
            if (part.begin >= part.end || part.demand <= 0) continue;
            changes_.emplace_back(part.begin, part.demand);
            changes_.emplace_back(part.end, -part.demand);
        }
        std::ranges::sort(changes_, {}, &std::pair<Value, Value>::first);
        profile_.clear();
        Value height = 0;
        for (std::size_t i = 0; i + 1 < changes_.size(); ++i) {
            height += changes_[i].second;
            if (changes_[i].first < changes_[i + 1].first && height > 0)
                profile_.push_back({changes_[i].first, changes_[i + 1].first, height});
        }
    }

    void explain_load(Value begin, Value end, Value needed, std::size_t skipped) {
        for (std::size_t i = 0; i < tasks_.size() && needed > 0; ++i) {
            const Part& part = parts_[i];
            if (i == skipped || part.begin > begin || part.end < end || part.demand <= 0) continue;
            reasons_.insert(reasons_.end(),
                            {tasks_[i].start.at_most(begin), tasks_[i].start.at_least(end - part.duration),
                             tasks_[i].duration.at_least(part.duration),
                             tasks_[i].demand.at_least(std::min(part.demand, needed))});
            needed -= part.demand;
        }
    }

    /// Starts the reasons with why a task of this demand cannot run at any time of the stretch.
    void explain_lack(std::size_t i, Value demand, Value begin, Value end, BoundSolver& solver) {
        const Value room = solver.trail().high(capacity_);
        solver.spend(tasks_.size());
        reasons_.assign(1, capacity_.at_most(room));
        explain_load(begin, end, room - demand + 1, i);
    }

    [[nodiscard]] Value load_of_others(std::size_t i, const Step& step) const {
        return step.height -
               (parts_[i].begin <= step.begin && step.end <= parts_[i].end ? parts_[i].demand : 0);
    }

    [[nodiscard]] bool blocks(const Step& step, std::size_t i, const Trail& trail) const {
        return parts_[i].demand > 0 && load_of_others(i, step) + parts_[i].demand > trail.high(capacity_);
    }

    [[nodiscard]] std::span<const Step> steps_after(Value time) const {
        return {std::ranges::upper_bound(profile_, time, {}, &Step::end), profile_.end()};
    }

    bool delay(std::size_t i, BoundSolver& solver) {
        const Trail& trail = solver.trail();
        const auto& [start, duration, demand] = tasks_[i];
        const Value length = parts_[i].duration;
        if (length <= 0 || parts_[i].begin + length == parts_[i].end) return true;
        for (const Step& step : steps_after(trail.low(start))) {
            if (step.begin >= trail.low(start) + length) break;
            while (blocks(step, i, trail) && trail.low(start) < step.end) {
                const Value point = std::min(step.end, trail.low(start) + length) - 1;
                const Value end = step.end - point > most_points * length ? step.end : point + 1;
                explain_lack(i, parts_[i].demand, point, end, solver);
                reasons_.insert(reasons_.end(),
                                {start.at_least(point + 1 - length), duration.at_least(length),
                                 demand.at_least(parts_[i].demand)});
                if (!solver.infer(start.at_least(end), reasons_)) return false;
            }
        }
        return true;
    }

    bool hasten(std::size_t i, BoundSolver& solver) {
        const Trail& trail = solver.trail();
        const auto& [start, duration, demand] = tasks_[i];
        const Value length = parts_[i].duration;
        if (length <= 0 || trail.is_fixed(start.side)) return true;
        for (auto next = std::ranges::lower_bound(profile_, trail.high(start) + length, {}, &Step::begin);
             next != profile_.begin();) {
            const Step& step = *--next;
            if (step.end <= trail.high(start)) break;
            while (blocks(step, i, trail) && trail.high(start) + length > step.begin) {
                const Value point = std::max(step.begin, trail.high(start));
                const Value begin = point - step.begin > most_points * length ? step.begin : point;
                explain_lack(i, parts_[i].demand, begin, point + 1, solver);
                reasons_.insert(reasons_.end(), {start.at_most(point), duration.at_least(length),
                                                 demand.at_least(parts_[i].demand)});
                if (!solver.infer(start.at_most(begin - length), reasons_)) return false;
            }
        }
        return true;
    }

    /// A demand must fit where the task runs for sure, and a duration must end before a step that blocks it.
    bool shrink(std::size_t i, BoundSolver& solver) {
        const Trail& trail = solver.trail();
        const auto& [start, duration, demand] = tasks_[i];
        const Part& part = parts_[i];
        if (trail.is_fixed(duration.side) && trail.is_fixed(demand.side)) return true;
        for (const Step& step : steps_after(part.begin)) {
            const Value point = std::max(step.begin, part.begin);
            if (point >= trail.low(start) + trail.high(duration)) break;
            const Value room = trail.high(capacity_) - load_of_others(i, step);
            if (point < part.end && trail.high(demand) > room) {
                explain_lack(i, room + 1, point, point + 1, solver);
                reasons_.insert(reasons_.end(),
                                {start.at_most(point), start.at_least(point + 1 - part.duration),
                                 duration.at_least(part.duration)});
                if (!solver.infer(demand.at_most(room), reasons_)) return false;
            } else if (point >= part.end && blocks(step, i, trail)) {
                explain_lack(i, part.demand, point, point + 1, solver);
                reasons_.insert(reasons_.end(), {start.at_most(point), start.at_least(trail.low(start)),
                                                 demand.at_least(part.demand)});
                return solver.infer(duration.at_most(point - trail.low(start)), reasons_);
            }
        }
        return true;
    }

    std::vector<ShiftedTask> tasks_;
    Shifted capacity_;
    std::vector<Part> parts_;
    std::vector<std::pair<Value, Value>> changes_;
    std::vector<Step> profile_;
    std::vector<Bound> reasons_;
};

/// The quadratic algorithm, forward in time and then backward.
class EdgeFinder final : public ExplainingFilter {
public:
    explicit EdgeFinder(std::vector<ShiftedTask> tasks) : tasks_(std::move(tasks)) {}

    bool run(BoundSolver& solver) override {
        for (const bool is_backward : {false, true}) {
            list_windows(solver.trail(), is_backward);
            solver.spend(windows_.size() * windows_.size());
            for (const Window& window : windows_) {
                if (!find_edges(window.end, solver)) return false;
            }
        }
        return true;
    }

private:
    struct Window {
        Shifted start;
        Bound is_long_enough;
        Value begin;
        Value length;
        Value end;

        // Of the tasks from this one on that must end by the time in question.
        Value work = 0;
        Value completion = 0;
        std::size_t completed_from = 0;
    };

    void list_windows(const Trail& trail, bool is_backward) {
        windows_.clear();
        for (const ShiftedTask& task : tasks_) {
            const Value length = trail.low(task.duration);
            const Shifted start =
                is_backward ? -Shifted{task.start.side, task.start.offset + length} : task.start;
            if (length > 0)
                windows_.push_back({start, task.duration.at_least(length), trail.low(start), length,
                                    trail.high(start) + length});
        }
        std::ranges::sort(windows_, {}, &Window::begin);
    }

    /// The tasks from `first` on that end by then lie between `begin` and `end`.
    void explain_set(std::size_t first, Value due, Value begin, Value end) {
        for (const Window& each : std::span(windows_).subspan(first)) {
            if (each.end <= due)
                reasons_.insert(reasons_.end(), {each.start.at_least(begin),
                                                 each.start.at_most(end - each.length), each.is_long_enough});
        }
    }

    bool find_edges(Value due, BoundSolver& solver) {
        Value work = 0;
        Value completion = -largest_value;
        std::size_t completed_from = 0;
        for (std::size_t i = windows_.size(); i-- > 0;) {
            Window& window = windows_[i];
            if (window.end <= due) work += window.length;
            if (window.end <= due && window.begin + work > completion)
                std::tie(completion, completed_from) = std::pair(window.begin + work, i);
            if (completion > due) {
                reasons_.clear();
                explain_set(i, due, window.begin, completion - 1);
                return solver.fail(reasons_);
            }
            std::tie(window.work, window.completion, window.completed_from) =
                std::tuple(work, completion, completed_from);
        }
        std::size_t fullest = 0;
        for (std::size_t i = 0; i < windows_.size() && windows_[i].work > 0; ++i) {
            const Window& window = windows_[i];
            if (window.begin + window.work > windows_[fullest].begin + windows_[fullest].work) fullest = i;
            const Window& first = windows_[fullest];
            const Value end_of_all = first.begin + first.work + window.length;
            if (window.end <= due || end_of_all <= due ||
                solver.trail().low(window.start) >= first.completion)
                continue;
            reasons_.assign({window.start.at_least(first.begin), window.is_long_enough});
            explain_set(fullest, due, first.begin, end_of_all - 1);
            if (first.completed_from != fullest)
                explain_set(first.completed_from, due, windows_[first.completed_from].begin, end_of_all - 1);
            if (!solver.infer(window.start.at_least(first.completion), reasons_)) return false;
        }
        return true;
    }

    std::vector<ShiftedTask> tasks_;
    std::vector<Window> windows_;
    std::vector<Bound> reasons_;
};

std::vector<Side> triggers_of(std::span<const ShiftedTask> tasks) {
    std::vector<Side> triggers;
    for (const auto& [start, duration, demand] : tasks)
        triggers.insert(triggers.end(), {start.side, start.side ^ 1, duration.side, demand.side});
    return triggers;
}

}  // namespace

void add_timetable(BoundSolver& solver, std::vector<ShiftedTask> tasks, Shifted capacity) {
    const Trail& trail = solver.trail();
    std::erase_if(tasks, [&](const ShiftedTask& task) {
        return trail.high(task.duration) <= 0 || trail.high(task.demand) <= 0;
    });
    std::ranges::stable_sort(tasks, std::greater(),
                             [&](const ShiftedTask& task) { return trail.high(task.demand); });
    std::vector<Side> triggers = triggers_of(tasks);
    triggers.push_back(capacity.side ^ 1);
    solver.add_filter(std::make_unique<Timetable>(std::move(tasks), capacity), triggers);
}

void add_edge_finding(BoundSolver& solver, std::vector<ShiftedTask> tasks) {
    const std::vector<Side> triggers = triggers_of(tasks);
    solver.add_filter(std::make_unique<EdgeFinder>(std::move(tasks)), triggers);
}

}  // namespace puzzlesat::engines::learning
