#include "engines/learning/learning_engine.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

#include "engines/learning/loader.hpp"

namespace puzzlesat::engines::learning {

namespace {

int buckets_for(const Domains& domains) {
    constexpr int in_all = 2'000'000;
    int integers = 1;
    for (Var x; x.index < domains.variable_count(); ++x.index) integers += domains.size(x) > 16 ? 1 : 0;
    return std::clamp(in_all / integers, 16, 256);
}

}  // namespace

LearningEngine::LearningEngine(const Model& model, std::uint64_t seed, const Deadline& deadline)
    : model_(model),
      solver_(buckets_for(model.domains())),
      words_(model.domains(), solver_),
      brancher_(model, {}, seed),
      random_(seed),
      takes_turns_(model.guidance().leads_search()),
      is_guided_(takes_turns_) {
    load_constraints(model, words_, solver_, deadline);
    catch_up();
    for (const Condition& start : model.guidance().warm_start) lean(start.var, start.value);
}

/// With the variables that the solver has gained.
void LearningEngine::catch_up() {
    for (Side side = 2 * static_cast<int>(targets_.size()); side < trail_.side_count(); side += 2) {
        targets_.push_back({trail_.low(side)});
        order_.push_back(side);
    }
}

void LearningEngine::return_to(int level) {
    if (level >= trail_.level()) return;
    for (int index = trail_.end_of_level(level); index < trail_.size(); ++index) {
        const Trail::Event& event = trail_[index];
        Target& target = targets_[event.side / 2];
        if (!target.is_hinted)
            target.value = event.side % 2 == 0 ? std::max<Value>(target.value, event.after)
                                               : std::min<Value>(target.value, -event.after);
    }
    activities_.backtrack(level);
    solver_.backtrack(level);
    cursor_ = cursors_[level];
    cursors_.resize(level);
    second_half_.reset();
}

void LearningEngine::add_clause(const Clause& clause) {
    const auto holds_at_root = [&](const Condition& each) {
        return (each.relation == Relation::at_most || each.relation == Relation::greater) &&
               trail_.holds_at_root(words_.bound_for(each));
    };
    if (std::ranges::any_of(clause.conditions, holds_at_root)) return;
    return_to(0);
    std::vector<Bound> bounds;
    for (const Condition& condition : clause.conditions) words_.append(condition, bounds);
    solver_.add_clause(bounds);
    catch_up();
}

void LearningEngine::hint(Var x, Value value) {
    const auto steer = [&](Side side, Value to) {
        if (Target& target = targets_[side / 2]; !target.is_derived) target = {to, true};
    };
    steer(Vocabulary::side_of(x), value);
    for (const auto& [own, truth] : words_.equalities(x)) {
        const Bound wanted = own == value ? truth : ~truth;
        if (Vocabulary::var_of(wanted.side).index >= model_.variable_count())
            steer(wanted.side, wanted.side % 2 == 0 ? wanted.value : -wanted.value);
    }
    has_found_one_ = true;
}

void LearningEngine::derive(WeightedTerm cost) {
    targets_[Vocabulary::side_of(cost.var) / 2] = {cost.coefficient > 0 ? -largest_bound : largest_bound,
                                                   true, true};
    is_order_stale_ = true;
}

void LearningEngine::shuffle() {
    random_.shuffle(order_);
    is_order_stale_ = true;
    for (Var x; x.index < model_.variable_count(); ++x.index) {
        if (!targets_[Vocabulary::side_of(x) / 2].is_hinted && model_.domains().size(x) > 2)
            lean(x, random_.between(static_cast<int>(words_.min(x)), static_cast<int>(words_.max(x))));
    }
}

std::optional<Var> LearningEngine::add_total(std::span<const WeightedTerm> terms) {
    return_to(0);
    Value low = 0;
    Value high = 0;
    for (const auto [coefficient, x] : terms) {
        low += coefficient * (coefficient > 0 ? words_.min(x) : words_.max(x));
        high += coefficient * (coefficient > 0 ? words_.max(x) : words_.min(x));
    }
    if (low < -largest_bound || high > largest_bound) return std::nullopt;
    const Var total = Vocabulary::var_of(solver_.add_variable(low, high));
    std::vector<WeightedTerm> equation(terms.begin(), terms.end());
    equation.push_back({-1, total});
    add_inequality(equation, 0, always, solver_);
    for (WeightedTerm& term : equation) term.coefficient = -term.coefficient;
    add_inequality(equation, 0, always, solver_);
    catch_up();
    targets_.back() = {low, true};
    return total;
}

/// Two for each.
std::vector<Bound> LearningEngine::as_bounds(std::span<const Condition> conditions) {
    std::vector<Bound> bounds;
    for (const Condition& each : conditions) {
        const Shifted x{Vocabulary::side_of(each.var)};
        if (each.relation == Relation::equal && !words_.known_equality(each.var, each.value)) {
            bounds.insert(bounds.end(), {x.at_most(each.value), x.at_least(each.value)});
        } else {
            bounds.insert(bounds.end(), {words_.bound_for(each), always});
        }
    }
    return bounds;
}

Verdict LearningEngine::solve_near(std::span<const Condition> assumptions, std::span<const Condition> wishes,
                                   const Budget& budget) {
    if (!wishes.empty() || premises_.size() > assumption_count_ ||
        !std::ranges::equal(assumptions, assumed_)) {
        return_to(0);
        assumed_ = std::vector(assumptions.begin(), assumptions.end());
        premises_ = as_bounds(assumed_);
        assumption_count_ = premises_.size();
        std::ranges::copy(as_bounds(wishes), std::back_inserter(premises_));
        catch_up();
        cursor_ = {};
        has_strayed_ = false;
        if (!wishes.empty()) packs_low_ = random_.percent(50);
    }
    if (is_order_stale_ && trail_.level() == 0) {
        // Truths first, since they often order the integers; and last what follows from the rest.
        std::ranges::stable_sort(order_, {}, [&](Side side) {
            const Var x = Vocabulary::var_of(side);
            return side == 0 || targets_[side / 2].is_derived ? 3
                   : x.index >= model_.variable_count()       ? 2
                   : model_.domains().size(x) > 2             ? 1
                                                              : 0;
        });
        is_order_stale_ = false;
        cursor_ = {};
    }
    failed_.clear();
    const Verdict verdict = search(budget);
    if (verdict == Verdict::unsatisfiable && !solver_.is_refuted()) blame();
    if (verdict != Verdict::solved) return verdict;
    solution_.resize(model_.variable_count());
    for (Var x; x.index < model_.variable_count(); ++x.index) solution_[x.index] = words_.min(x);
    return verdict;
}

Verdict LearningEngine::search(const Budget& budget) {
    const std::uint64_t last_conflict =
        budget.effort ? conflicts_ + *budget.effort : std::numeric_limits<std::uint64_t>::max();
    if (budget.deadline.expired()) return Verdict::unknown;
    while (true) {
        const bool is_hasty = is_among_wishes();
        const BoundSolver::State state = solver_.propagate(budget.deadline, is_hasty);
        if (state == BoundSolver::State::paused) return Verdict::unknown;
        if (solver_.is_refuted()) return Verdict::unsatisfiable;
        if (state == BoundSolver::State::conflict) {
            learn();
            continue;
        }
        if (conflicts_ > last_conflict) return Verdict::unknown;
        if (is_restart_due()) {
            restart();
            continue;
        }
        if (const std::optional<Verdict> verdict = decide(is_hasty)) return *verdict;
    }
}

/// A verdict if no decision is left to make. After haste, it first lets the filters catch up.
std::optional<Verdict> LearningEngine::decide(bool was_hasty) {
    std::optional<Bound> decision = next_premise();
    if (decision && trail_.fails(*decision)) return Verdict::unsatisfiable;
    if (!decision && was_hasty) return std::nullopt;
    if (!decision && is_guided_) decision = next_guided();
    if (!decision) decision = next_free();
    if (!decision) return Verdict::solved;
    ++decisions_;
    cursors_.push_back(cursor_);
    solver_.decide(*decision);
    return std::nullopt;
}

/// Most wishes are granted, so filters need look at only some of them. The last ones are the likeliest to
/// fail.
bool LearningEngine::is_among_wishes() const {
    const std::size_t left = premises_.size() - cursor_.premise;
    return cursor_.premise >= assumption_count_ && left > 0 &&
           trail_.level() % std::max<std::size_t>(std::bit_floor(left / 8), 1) != 0;
}

void LearningEngine::learn() {
    if (descent_cost_ == 0) descent_cost_ = solver_.ticks() - run_began_;
    ++conflicts_;
    const ConflictAnalyser::Lesson& lesson = analyser_.analyse();
    if (lesson.clause.empty()) return solver_.refute();
    for (const Bound bound : lesson.involved) {
        if (!targets_[bound.side / 2].is_derived) activities_.bump(bound);
    }
    activities_.decay();
    if (is_guided_) {
        for (const Bound bound : lesson.clause) brancher_.blame(Vocabulary::var_of(bound.side));
    }
    return_to(lesson.level);
    solver_.learn(lesson.clause, lesson.glue);
}

/// A run must be worth the descent that began it.
bool LearningEngine::is_restart_due() const {
    if (trail_.level() == 0) return conflicts_ >= forgets_at_;
    return conflicts_ >= run_ends_at_ && solver_.ticks() - run_began_ >= 3 * descent_cost_;
}

void LearningEngine::restart() {
    if (trail_.level() == 0) {
        solver_.forget();
        forgets_at_ =
            conflicts_ + conflicts_before_forgetting + static_cast<std::uint64_t>(8 * std::sqrt(conflicts_));
        return;
    }
    return_to(0);
    ++restarts_;
    luby_.advance();
    run_ends_at_ = conflicts_ + conflicts_of_shortest_run * luby_.term();
    descent_cost_ = 0;
    const double share_of_guidance = has_found_one_ ? 0.3 : 1;
    const auto spent = static_cast<double>(solver_.ticks() - std::exchange(run_began_, solver_.ticks()));
    guided_lead_ += is_guided_ ? spent : -share_of_guidance * spent;
    if (takes_turns_) is_guided_ = guided_lead_ <= 0;
    packs_low_ = random_.percent(50);
}

/// It fails if it is an assumption that cannot hold.
std::optional<Bound> LearningEngine::next_premise() {
    for (; cursor_.premise < premises_.size(); ++cursor_.premise) {
        const Bound premise = premises_[cursor_.premise];
        if (trail_.holds(premise)) continue;
        if (!trail_.fails(premise) || cursor_.premise < assumption_count_) return premise;
        has_strayed_ = true;
    }
    return std::nullopt;
}

std::optional<Bound> LearningEngine::next_guided() {
    const auto is_open = [&](Bound bound) { return !trail_.holds(bound) && !trail_.fails(bound); };
    if (const std::optional<Bound> half = std::exchange(second_half_, std::nullopt); half && is_open(*half))
        return half;
    const std::uint64_t work_before = brancher_.work();
    const std::optional<Condition> decision = brancher_.next(words_, cursor_.guidance);
    solver_.spend(brancher_.work() - work_before);
    if (!decision) return std::nullopt;
    const auto [x, relation, value] = *decision;
    if (relation == Relation::at_most || relation == Relation::greater) return words_.bound_for(*decision);
    const Shifted side{Vocabulary::side_of(x)};
    const std::optional<Bound> known = words_.known_equality(x, value);
    const Bound equal = known && is_open(*known) ? *known
                        : value == words_.min(x) ? side.at_most(value)
                                                 : side.at_least(value);
    if (relation == Relation::not_equal) return ~equal;
    second_half_ = side.at_most(value);
    return equal;
}

std::optional<Bound> LearningEngine::next_free() {
    if (const std::optional<Bound> active = activities_.pick()) {
        const Bound rise = active->side % 2 == 0 ? *active : ~*active;
        return targets_[rise.side / 2].value >= rise.value ? rise : ~rise;
    }
    while (cursor_.unordered < order_.size() && trail_.is_fixed(order_[cursor_.unordered]))
        ++cursor_.unordered;
    if (cursor_.unordered == order_.size()) return std::nullopt;
    const Shifted x{order_[cursor_.unordered]};
    const Target& target = targets_[x.side / 2];
    const Value low = trail_.low(x);
    const bool is_packed = packs_low_ && has_found_one_ && !target.is_derived && trail_.high(x) > low + 1 &&
                           words_.equalities(Vocabulary::var_of(x.side)).empty();
    return is_packed || target.value <= low ? x.at_most(low)
                                            : x.at_least(std::min(target.value, trail_.high(x)));
}

void LearningEngine::blame() {
    const Bound failed = premises_[cursor_.premise];
    std::vector<Bound> core = analyser_.decisions_behind(~failed);
    core.push_back(failed);
    std::ranges::sort(core);
    return_to(0);
    const auto is_in_core = [&](Bound each) { return std::ranges::binary_search(core, each); };
    for (std::size_t i = 0; i < assumed_.size(); ++i) {
        if (is_in_core(premises_[2 * i]) || is_in_core(premises_[2 * i + 1])) failed_.push_back(assumed_[i]);
    }
}

Counters LearningEngine::counters() const {
    Counters counters = Counters::zero(EngineType::backtrack);
    counters.nodes = decisions_;
    counters.dead_ends = counters.conflicts = conflicts_;
    counters.restarts = restarts_;
    return counters;
}

}  // namespace puzzlesat::engines::learning
