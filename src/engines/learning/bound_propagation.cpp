// How a BoundSolver propagates and explains.

#include <algorithm>
#include <utility>

#include "base/errors.hpp"
#include "engines/learning/bound_solver.hpp"

namespace puzzlesat::engines::learning {

BoundSolver::State BoundSolver::propagate(const Deadline& deadline, bool puts_off_filters) {
    constexpr std::uint64_t ticks_between_looks = 50'000;
    constexpr int most_spare_events = 1 << 22;
    while (!is_refuted_) {
        if (ticks_ >= next_look_at_clock_) {
            next_look_at_clock_ = ticks_ + ticks_between_looks;
            if (alarm_ != nullptr && ticks_ >= alarm_at_) *alarm_ = true;
            if (deadline.expired()) return State::paused;
            if (trail_.size() - most_spare_events > 2 * trail_.side_count())
                throw Stopped("propagation took millions of small steps; try --engine sat");
        }
        if (followed_ == trail_.size() && waiting_sums_.empty() &&
            (puts_off_filters || waiting_filters_.empty())) {
            if (trail_.level() == 0) {
                trail_.settle_root();
                followed_ = 0;
                listed_.clear();
            }
            return State::fixpoint;
        }
        if (step()) continue;
        if (trail_.level() > 0) break;
        refute();
    }
    return State::conflict;
}

bool BoundSolver::step() {
    if (followed_ < trail_.size()) return follow_event();
    const bool is_sum = !waiting_sums_.empty();
    std::deque<int>& waiting = is_sum ? waiting_sums_ : waiting_filters_;
    const int index = waiting.front();
    waiting.pop_front();
    ticks_ += 4;
    if (is_sum) return follow_sum(index);
    is_filter_waiting_[index] = false;
    return filters_[index]->run(*this);
}

void BoundSolver::wake_sum(int index) {
    Sum& sum = sums_[index];
    if (sum.slack >= sum.widest || sum.is_waiting || (sum.slack >= 0 && !trail_.holds(sum.guard))) return;
    sum.is_waiting = true;
    waiting_sums_.push_back(index);
}

void BoundSolver::wake_filter(int index) {
    if (is_filter_waiting_[index]) return;
    is_filter_waiting_[index] = true;
    waiting_filters_.push_back(index);
}

bool BoundSolver::follow_event() {
    const Trail::Event event = trail_[followed_++];
    const int listeners = sides_[event.side].listeners;
    ticks_ += 4;
    if (listeners >= 0) {
        const auto& [shares, edges, filters] = listeners_[listeners];
        ticks_ += shares.size() + edges.size() + filters.size();
        for (const auto [sum, coefficient] : shares) {
            sums_[sum].slack -= coefficient * (Value{event.after} - event.before);
            wake_sum(sum);
        }
        for (const int filter : filters) wake_filter(filter);
    }
    const int last = bucket_of({event.side, event.after});
    for (int bucket = bucket_of({event.side, event.before + 1}); bucket <= last; ++bucket) {
        if (!watches_[bucket].empty() &&
            !follow_watches(watches_[bucket], event.side, event.before, event.after))
            return false;
    }
    // A later event on this side will do the same for a higher bound.
    if (listeners < 0 || trail_.low(event.side) > event.after) return true;
    return std::ranges::all_of(listeners_[listeners].edges,
                               [&](const Edge& edge) { return follow_edge(edge); });
}

bool BoundSolver::follow_watches(std::vector<Watch>& watches, Side side, int before, int after) {
    ticks_ += watches.size();
    auto kept = watches.begin();
    for (auto next = kept, end = watches.end(); next != end;) {
        Watch watch = *next++;
        bool is_alive = true;
        if (watch.threshold > before && watch.threshold <= after) {
            if (watch.clause < 0) {
                is_alive = follow_trigger(watch, {side, watch.threshold});
            } else if (!trail_.holds(watch.other)) {
                if (moves_watch(watch, side)) continue;
                is_alive = set(watch.other, {Reason::clause, watch.clause});
            }
        }
        *kept++ = watch;
        if (is_alive) continue;
        watches.erase(kept, next);
        return false;
    }
    watches.erase(kept, watches.end());
    return true;
}

/// If not, `other` becomes the clause's other watched bound, which must hold.
bool BoundSolver::moves_watch(Watch& watch, Side side) {
    Bound* bounds = &clauses_[watch.clause + header];
    if (bounds[0].side == (side ^ 1)) std::swap(bounds[0], bounds[1]);
    watch.other = bounds[0];
    ticks_ += 3;
    if (trail_.holds(watch.other)) return false;
    const int size = clauses_[watch.clause].side;
    int& start = clauses_[watch.clause + 1].value;
    int place = start;
    while (place < size && trail_.fails(bounds[place])) ++place;
    if (place == size) {
        for (place = 2; place < start && trail_.fails(bounds[place]);) ++place;
        if (place == start) return false;
    }
    start = place;
    std::swap(bounds[1], bounds[place]);
    this->watch(~bounds[1], watch.clause, bounds[0]);
    return true;
}

bool BoundSolver::follow_trigger(Watch watch, Bound trigger) {
    if (watch.clause == Watch::implication) return set(watch.other, Reason::because(trigger));
    const int index = watch.other.side;
    if (watch.clause == Watch::edge) return follow_edge(edges_[index]) && follow_edge(edges_[index + 1]);
    if (watch.clause == Watch::sum) {
        wake_sum(index);
        return true;
    }
    ticks_ += groups_[index].size();
    return std::ranges::all_of(groups_[index], [&](Bound member) {
        return member == trigger || set(~member, Reason::because(trigger));
    });
}

bool BoundSolver::follow_edge(const Edge& edge) {
    const Value least = trail_.low(edge.from) + edge.offset;
    if (least <= trail_.low(edge.to)) return true;
    if (trail_.holds(edge.guard)) return set(Bound::of(edge.to, least), {Reason::edge, edge.index});
    return least <= trail_.high(edge.to) || set(~edge.guard, {Reason::edge_guard, edge.index});
}

bool BoundSolver::follow_sum(int index) {
    Sum& sum = sums_[index];
    sum.is_waiting = false;
    if (sum.slack < 0) return set(~sum.guard, {Reason::sum_guard, index});
    if (!trail_.holds(sum.guard)) return true;
    for (const auto [side, coefficient, reach] : sum.addends) {
        if (reach <= sum.slack) break;
        ++ticks_;
        const Value low = trail_.low(side);
        if (coefficient * (trail_.high(side) - low) > sum.slack)
            trail_.push(Bound::of(side ^ 1, -low - sum.slack / coefficient), {Reason::sum, index});
    }
    return true;
}

bool BoundSolver::infer(Bound bound, std::span<const Bound> reasons) {
    if (trail_.holds(bound)) return true;
    const auto place = static_cast<int>(listed_.size());
    listed_.push_back({0, static_cast<int>(reasons.size())});
    listed_.insert(listed_.end(), reasons.begin(), reasons.end());
    return set(bound, {Reason::listed, place});
}

bool BoundSolver::fail(std::span<const Bound> reasons) {
    conflict_.assign(reasons.begin(), reasons.end());
    return false;
}

bool BoundSolver::clash(Bound bound, Reason reason) {
    // A guard or a member of a clause is implied as it stands, but arithmetic is explained better for less.
    if (reason.kind == Reason::edge) bound = Bound::of(bound.side, trail_.high(bound.side) + 1);
    conflict_.assign(1, ~bound);
    explain(reason, bound, trail_.size(), conflict_);
    return false;
}

void BoundSolver::decide(Bound bound) {
    ++round_;
    trail_.open_level();
    levels_.push_back({listed_.size(), waiting_filters_.empty()});
    trail_.push(bound, {});
}

void BoundSolver::backtrack(int level) {
    for (const int start = trail_.end_of_level(level); followed_ > start;) {
        const Trail::Event& event = trail_[--followed_];
        if (sides_[event.side].listeners < 0) continue;
        for (const auto [sum, coefficient] : listeners_[sides_[event.side].listeners].shares)
            sums_[sum].slack += coefficient * (Value{event.after} - event.before);
    }
    ++round_;
    trail_.backtrack(level);
    const Level resumed = levels_[level];
    levels_.resize(level);
    listed_.resize(resumed.listed);
    for (const int sum : waiting_sums_) sums_[sum].is_waiting = false;
    for (const int filter : waiting_filters_) is_filter_waiting_[filter] = false;
    waiting_sums_.clear();
    waiting_filters_.clear();
    for (int filter = 0; !resumed.is_filtered && filter < std::ssize(filters_); ++filter) wake_filter(filter);
}

bool BoundSolver::is_quick_to_explain(int event) const {
    constexpr std::size_t few_addends = 8;
    const auto [kind, index] = trail_[event].reason;
    if (kind == Reason::sum || kind == Reason::sum_guard) return sums_[index].addends.size() <= few_addends;
    return kind != Reason::decision;
}

void BoundSolver::explain(Reason reason, Bound bound, int event, std::vector<Bound>& reasons) {
    const auto [kind, index] = reason;
    const std::size_t before = reasons.size();
    if (kind >= 0) {
        reasons.push_back({kind, index});
    } else if (kind == Reason::clause) {
        for (const Bound member : std::span(&clauses_[index + header], clauses_[index].side)) {
            if (member.side != bound.side) reasons.push_back(~member);
        }
    } else if (kind == Reason::listed) {
        reasons.insert(reasons.end(), listed_.begin() + index + 1,
                       listed_.begin() + index + 1 + listed_[index].value);
    } else if (kind == Reason::edge) {
        reasons.push_back(edges_[index].guard);
        reasons.push_back(Bound::of(edges_[index].from, bound.value - edges_[index].offset));
    } else if (kind == Reason::edge_guard) {
        const Edge& edge = edges_[index];
        const Value high = -trail_.low_before(edge.to ^ 1, event);
        reasons.push_back(Bound::of(edge.to ^ 1, -high));
        reasons.push_back(Bound::of(edge.from, high + 1 - edge.offset));
    } else if (kind == Reason::sum) {
        const Sum& sum = sums_[index];
        const Value coefficient = std::ranges::find(sum.addends, bound.side ^ 1, &Addend::side)->coefficient;
        reasons.push_back(sum.guard);
        explain_excess(sum, bound.side ^ 1, sum.bound + 1 - coefficient * (Value{1} - bound.value), event,
                       reasons);
    } else {
        explain_excess(sums_[index], -1, sums_[index].bound + 1, event, reasons);
    }
    ticks_ += 2 * (reasons.size() - before) + 2;
}

/// Why the other addends came to at least `needed`. What they had to spare drops or weakens reasons.
void BoundSolver::explain_excess(const Sum& sum, Side skipped, Value needed, int event,
                                 std::vector<Bound>& reasons) {
    const std::size_t first = reasons.size();
    Value spare = -needed;
    coefficients_.clear();
    ticks_ += sum.addends.size();
    for (const auto [side, coefficient, reach] : sum.addends) {
        if (side == skipped) continue;
        const Value low = trail_.low_before(side, event);
        spare += coefficient * low;
        if (low == trail_.root_low(side)) continue;
        reasons.push_back({side, static_cast<int>(low)});
        coefficients_.push_back(coefficient);
    }
    for (std::size_t i = coefficients_.size(); i-- > 0 && spare > 0;) {
        Bound& reason = reasons[first + i];
        const Value share = coefficients_[i] * (reason.value - trail_.root_low(reason.side));
        if (share > spare) continue;
        spare -= share;
        reason = always;
    }
    for (std::size_t i = coefficients_.size(); i-- > 0 && spare > 0;) {
        Bound& reason = reasons[first + i];
        if (reason == always) continue;
        reason = Bound::of(reason.side, reason.value - spare / coefficients_[i]);
        spare %= coefficients_[i];
    }
}

}  // namespace puzzlesat::engines::learning
