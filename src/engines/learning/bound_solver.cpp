// The variables and constraints of a BoundSolver.

#include "engines/learning/bound_solver.hpp"

#include <algorithm>
#include <functional>
#include <iterator>

#include "base/errors.hpp"

namespace puzzlesat::engines::learning {

BoundSolver::BoundSolver(int most_buckets) : most_buckets_(most_buckets) {
    add_variable(0, 0);
}

void BoundSolver::claim(std::size_t bytes) {
    if (!memory_.grow(bytes)) throw Stopped("out of memory");
}

Side BoundSolver::add_variable(Value low, Value high) {
    unsigned shift = 0;
    while (((high - low) >> shift) > most_buckets_) ++shift;
    const auto buckets =
        static_cast<std::size_t>(high == low ? 0 : (static_cast<std::uint64_t>(high - low - 1) >> shift) + 1);
    claim(200 + 80 * buckets);
    for (const Value base : {low, -high}) {
        sides_.push_back({static_cast<int>(watches_.size()), static_cast<int>(base), shift});
        watches_.resize(watches_.size() + buckets);
    }
    return trail_.add_variable(static_cast<int>(low), static_cast<int>(high));
}

BoundSolver::Listeners& BoundSolver::listeners_of(Side side) {
    if (sides_[side].listeners < 0) {
        sides_[side].listeners = static_cast<int>(listeners_.size());
        listeners_.emplace_back();
    }
    return listeners_[sides_[side].listeners];
}

void BoundSolver::add_clause(std::span<const Bound> bounds) {
    tidied_.clear();
    for (const Bound bound : bounds) {
        if (trail_.holds(bound)) return;
        if (!trail_.fails(bound)) tidied_.push_back(bound);
    }
    // Of the bounds on one side, the weakest says all.
    std::ranges::sort(tidied_);
    tidied_.erase(std::ranges::unique(tidied_, {}, &Bound::side).begin(), tidied_.end());
    for (std::size_t i = 1; i < tidied_.size(); ++i) {
        if (const Bound opposite = ~tidied_[i - 1];
            opposite.side == tidied_[i].side && opposite.value >= tidied_[i].value)
            return;
    }
    if (tidied_.empty()) return refute();
    if (tidied_.size() == 1) return trail_.push(tidied_.front(), {});
    claim(64 + 16 * tidied_.size());
    attach(tidied_, permanent);
}

Reason BoundSolver::attach(std::span<const Bound> clause, int glue) {
    if (clause.size() == 2) {
        watch(~clause[0], Watch::implication, clause[1]);
        watch(~clause[1], Watch::implication, clause[0]);
        return Reason::because(~clause[1]);
    }
    constexpr std::size_t most_stored = 1U << 30U;
    if (clauses_.size() > most_stored) throw Stopped("out of memory");
    const auto place = static_cast<int>(clauses_.size());
    clauses_.push_back({static_cast<int>(clause.size()), glue});
    clauses_.push_back({learned_, 2});
    clauses_.insert(clauses_.end(), clause.begin(), clause.end());
    watch_clause(place);
    return {Reason::clause, place};
}

void BoundSolver::watch_clause(int clause) {
    const Bound* bounds = &clauses_[clause + header];
    watch(~bounds[0], clause, bounds[1]);
    watch(~bounds[1], clause, bounds[0]);
}

void BoundSolver::add_edge(Side from, Side to, Value offset, Bound guard) {
    if (trail_.fails(guard) || trail_.low(to) >= trail_.high(from) + offset) return;
    if (trail_.holds(guard)) guard = always;
    claim(300);
    const auto index = static_cast<int>(edges_.size());
    edges_.push_back({from, to, offset, guard, index});
    edges_.push_back({to ^ 1, from ^ 1, offset, guard, index + 1});
    if (guard != always) watch(guard, Watch::edge, {index, 0});
    for (const Edge& edge : std::span(edges_).last(2)) {
        listeners_of(edge.from).edges.push_back(edge);
        if (!follow_edge(edge)) refute();
    }
}

void BoundSolver::add_sum(std::vector<Addend> addends, Value bound, Bound guard) {
    if (trail_.fails(guard)) return;
    claim(150 + 100 * addends.size());
    const auto index = static_cast<int>(sums_.size());
    Value slack = bound;
    for (Addend& addend : addends) {
        const Value low = trail_.low_before(addend.side, followed_);
        slack -= addend.coefficient * low;
        addend.reach = addend.coefficient * (trail_.high(addend.side) - low);
        listeners_of(addend.side).shares.push_back({index, addend.coefficient});
    }
    std::ranges::stable_sort(addends, std::greater(), &Addend::reach);
    if (!trail_.holds(guard)) watch(guard, Watch::sum, {index, 0});
    const Value widest = addends.front().reach;
    sums_.push_back({slack, widest, guard, false, bound, std::move(addends)});
    wake_sum(index);
}

void BoundSolver::add_at_most_one(std::vector<Bound> bounds) {
    std::ranges::sort(bounds);
    for (std::size_t i = 1; i < bounds.size(); ++i) {
        if (bounds[i] == bounds[i - 1]) add_clause({~bounds[i]});
    }
    std::erase_if(bounds, [&](Bound each) { return trail_.fails(each); });
    if (const auto sure = std::ranges::find_if(bounds, [&](Bound each) { return trail_.holds(each); });
        sure != bounds.end()) {
        bounds.erase(sure);
        for (const Bound other : bounds) add_clause({~other});
        return;
    }
    if (bounds.size() < 2) return;
    claim(50 * bounds.size());
    for (const Bound member : bounds) watch(member, Watch::group, {static_cast<int>(groups_.size()), 0});
    groups_.push_back(std::move(bounds));
}

void BoundSolver::add_filter(std::unique_ptr<ExplainingFilter> filter, std::span<const Side> triggers) {
    claim(100 * triggers.size());
    const auto index = static_cast<int>(filters_.size());
    filters_.push_back(std::move(filter));
    is_filter_waiting_.push_back(false);
    for (const Side side : triggers) {
        if (!trail_.is_fixed(side)) listeners_of(side).filters.push_back(index);
    }
    wake_filter(index);
}

void BoundSolver::learn(std::span<const Bound> clause, int glue) {
    ++learned_;
    trail_.push(clause.front(), clause.size() == 1 ? Reason() : attach(clause, std::max(glue, 1)));
}

void BoundSolver::note_use(int event) {
    if (const Reason reason = trail_[event].reason; reason.kind == Reason::clause)
        clauses_[reason.index + 1].side = learned_;
}

void BoundSolver::forget() {
    constexpr int lasting_glue = 3;
    const auto next = [&](int clause) { return clause + header + clauses_[clause].side; };
    // Each level that a clause spans counts as so many conflicts since its last use.
    const auto worth = [&](int clause) {
        return std::int64_t{clauses_[clause + 1].side} - 50 * std::min(clauses_[clause].value, 60);
    };
    std::vector<std::int64_t> worths;
    for (int clause = 0; clause < std::ssize(clauses_); clause = next(clause)) {
        if (clauses_[clause].value > lasting_glue) worths.push_back(worth(clause));
    }
    if (worths.empty()) return;
    const auto middle = worths.begin() + std::ssize(worths) / 2;
    std::ranges::nth_element(worths, middle);

    for (std::vector<Watch>& bucket : watches_)
        std::erase_if(bucket, [](const Watch& each) { return each.clause >= 0; });
    std::vector<Bound> kept;
    for (int clause = 0; clause < std::ssize(clauses_); clause = next(clause)) {
        const std::span bounds(&clauses_[clause + header], clauses_[clause].side);
        if ((clauses_[clause].value > lasting_glue && worth(clause) < *middle) ||
            std::ranges::any_of(bounds, [&](Bound each) { return trail_.holds(each); }))
            continue;
        const std::size_t place = kept.size();
        kept.insert(kept.end(), {clauses_[clause], {clauses_[clause + 1].side, 2}});
        std::ranges::copy_if(bounds, std::back_inserter(kept),
                             [&](Bound each) { return !trail_.fails(each); });
        kept[place].side = static_cast<int>(kept.size() - place) - header;
    }
    clauses_ = std::move(kept);
    for (int clause = 0; clause < std::ssize(clauses_); clause = next(clause)) watch_clause(clause);
    ticks_ += watches_.size() + clauses_.size();
}

}  // namespace puzzlesat::engines::learning
