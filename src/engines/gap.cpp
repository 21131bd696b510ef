#include "engines/gap.hpp"

#include <algorithm>
#include <array>

namespace puzzlesat::engines {

Gap::Ending Gap::close(Engine& engine, const Deadline& deadline, const std::function<bool()>& tighten) {
    constexpr int largest_effort = 1 << 29;
    // A walk refutes nothing, and a search that follows its guidance exactly is plain branch and bound.
    const bool can_refute = config_.engine == EngineType::sat ||
                            (config_.engine == EngineType::backtrack && !config_.follows_guidance);
    if (best_) forbid_from(*best_, engine);
    while (!best_ || least_ < *best_) {
        const bool takes_turns = can_refute && raises_bound_ && best_ && least_ + 1 < *best_;
        const bool may_pause = takes_turns || (has_news_ && tighten);
        const Verdict verdict =
            engine.solve({}, {deadline, may_pause ? std::optional(effort_) : std::nullopt});
        if (verdict == Verdict::unsatisfiable) return Ending::closed;
        if (verdict == Verdict::solved) {
            take_solution(engine);
            if (can_refute) leap(engine, {deadline, effort_});
            continue;
        }
        if (!may_pause || is_spent(engine) || deadline.expired()) return Ending::given_up;
        if (tighten && is_stale(engine, tighten)) return Ending::stale;
        if (takes_turns) raise_lower_bound(engine, {deadline, effort_ / 2});
        effort_ = std::min(2 * effort_, largest_effort);
    }
    return Ending::closed;
}

/// Whether it stopped for a reason that more effort will not remove.
bool Gap::is_spent(const Engine& engine) const {
    return (config_.has_effort_limit() || !config_.outside_solver.empty()) && !engine.stop_reason().empty();
}

/// A new formula must cost no more than the search that has just failed.
bool Gap::is_stale(Engine& engine, const std::function<bool()>& tighten) {
    constexpr std::uint64_t clauses_for_a_conflict = 200;
    if (!has_news_ || engine.counters().clauses.value_or(0) > clauses_for_a_conflict * effort_) return false;
    has_news_ = false;
    if (tighten()) return true;
    engine.add_clause({{{objective_, Relation::greater, least_ - 1}}});
    return false;
}

/// A solver tends to improve by the least that it must. So over a wide gap, this asks for ever more.
void Gap::leap(Engine& engine, const Budget& budget) {
    constexpr Value narrow_gap = 8;
    for (Value stride = 2; *best_ - least_ > narrow_gap;) {
        stride = std::min(stride, (*best_ - least_) / 2);
        const Condition target{objective_, Relation::at_most, *best_ - stride};
        const Verdict verdict = engine.solve(std::array{target}, budget);
        if (verdict == Verdict::unknown) return;
        if (verdict == Verdict::solved) {
            take_solution(engine);
            stride *= 2;
        } else {
            engine.add_clause({{negation(target)}});
            least_ = target.value + 1;
        }
    }
}

void Gap::raise_lower_bound(Engine& engine, const Budget& budget) {
    constexpr Value most_steps_in_the_gap = 32;
    for (Value stride = 1; least_ + 1 < *best_; stride *= 2) {
        stride = std::clamp<Value>((*best_ - least_) / most_steps_in_the_gap, 1, stride);
        const Condition cheapest{objective_, Relation::at_most, least_ + stride - 1};
        const Verdict verdict = engine.solve(std::array{cheapest}, budget);
        if (verdict == Verdict::solved) take_solution(engine);
        if (verdict != Verdict::unsatisfiable) return;
        engine.add_clause({{negation(cheapest)}});
        least_ += stride;
    }
}

void Gap::take_solution(Engine& engine) {
    const Value cost = visit_(engine.solution());
    if (cost < least_ || cost >= best_.value_or(cost + 1))
        throw InternalError("a solution's cost lies outside the bounds");
    best_ = cost;
    has_news_ = true;
    for (Var x; config_.guides_by_solutions && x.index < std::ssize(engine.solution()); ++x.index)
        engine.hint(x, engine.solution()[x.index]);
    forbid_from(cost, engine);
}

void Gap::forbid_from(Value cost, Engine& engine) const {
    engine.add_clause({{{objective_, Relation::at_most, cost - 1}}});
}

}  // namespace puzzlesat::engines
