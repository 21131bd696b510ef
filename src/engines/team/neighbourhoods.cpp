#include "engines/team/neighbourhoods.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "base/distinct.hpp"
#include "model/linear.hpp"

namespace puzzlesat::engines {

Neighbourhoods::Neighbourhoods(const Model& model, const ObjectiveSum& objective, std::uint64_t seed)
    : model_(model), objective_(objective), random_(seed), is_passed_over_(model.variable_count()) {
    for (Var x; x.index < model.variable_count(); ++x.index)
        is_passed_over_[x.index] = model.domains().is_fixed(x);
    for (const WeightedTerm& total : objective.totals) is_passed_over_[total.var.index] = true;

    std::vector<bool> is_listed = is_passed_over_;
    const auto list = [&](Var x) {
        if (!is_listed[x.index]) decisions_.push_back(x);
        is_listed[x.index] = true;
    };
    constexpr std::size_t fewest_decisions = 8;
    for (const SearchPhase& phase : model.guidance().phases) {
        std::ranges::for_each(phase.vars, list);
        if (first_phase_ < fewest_decisions) first_phase_ = decisions_.size();
    }
    std::ranges::for_each(model.guidance().decisions, list);
    for (Var x; x.index < model.variable_count() && model.guidance().decisions.empty(); ++x.index) list(x);

    const auto add_to_scope = [&](Var x) {
        if (!is_passed_over_[x.index]) scopes_.back().push_back(x);
    };
    for (const Constraint& constraint : model.constraints()) {
        scopes_.emplace_back();
        for_each_variable(constraint, add_to_scope);
        note_precedence(constraint);
    }
    for (const Global& global : model.globals()) {
        scopes_.emplace_back();
        for (const Term x : terms_of(global)) add_to_scope(x.var);
    }
    scopes_of_ = FlatLists<int>(model.variable_count(), [&](auto add) {
        for (int scope = 0; scope < std::ssize(scopes_); ++scope) {
            for (const Var x : scopes_[scope]) add(x.index, scope);
        }
    });
    sort_distinct(times_);
}

void Neighbourhoods::note_precedence(const Constraint& constraint) {
    constexpr int fewest_times = 8;
    const auto* sum = constraint.guard ? std::get_if<Linear>(&constraint.body) : nullptr;
    if (sum == nullptr || sum->comparison != Comparison::at_most || sum->terms.size() > 3) return;
    const auto widest_with = [&](Value coefficient) {
        const WeightedTerm widest = std::ranges::max(sum->terms, {}, [&](const WeightedTerm& term) {
            return term.coefficient == coefficient ? model_.domains().size(term.var) : 0;
        });
        const bool is_a_time = widest.coefficient == coefficient &&
                               model_.domains().size(widest.var) >= fewest_times &&
                               !is_passed_over_[widest.var.index];
        return is_a_time ? std::optional(widest.var) : std::nullopt;
    };
    if (sum->terms.empty() || !widest_with(1) || !widest_with(-1)) return;
    const Precedence added =
        precedences_.emplace_back(Precedence{*constraint.guard, *widest_with(1), *widest_with(-1)});
    times_.insert(times_.end(), {added.earlier, added.later});
}

std::vector<Neighbourhoods::Shape> Neighbourhoods::shapes() const {
    using enum Freed;
    std::vector<Shape> all{{scattered, Kept::values}, {adjacent, Kept::values}, {connected, Kept::values}};
    if (std::ranges::any_of(decisions_, [&](Var x) { return model_.domains().size(x) > 2; }))
        all.insert(all.end(), {{close_values, Kept::values}, {same_values, Kept::values}});
    if (std::ranges::any_of(model_.globals(),
                            [](const Global& each) { return std::holds_alternative<Cumulative>(each); }))
        all.push_back({close_values, Kept::values_earlier});
    const bool has_later_phases = first_phase_ > 0 && first_phase_ < decisions_.size() &&
                                  model_.guidance().phases.size() < decisions_.size() / 4;
    for (std::size_t i = has_later_phases ? all.size() : 0; i-- > 0;)
        all.push_back({all[i].freed, all[i].kept, true});
    if (!precedences_.empty())
        all.insert(all.end(),
                   {{close_values, Kept::order}, {adjacent, Kept::order}, {connected, Kept::order}});
    return all;
}

std::optional<Var> Neighbourhoods::costly_term(const Assignment& solution) {
    for (int tries = 0; tries < 20 && !objective_.terms.empty(); ++tries) {
        const WeightedTerm term = objective_.terms[random_.below(objective_.terms.size())];
        if (term.coefficient * solution[term.var.index] > range_of(term, model_.domains()).low)
            return term.var;
    }
    return std::nullopt;
}

/// By a random flood through the constraints, which half of the time starts from a term that costs.
void Neighbourhoods::free_connected(std::span<const Var> vars, std::size_t count,
                                    const Assignment& solution) {
    constexpr std::size_t most_followed = 12;
    std::vector<bool> is_wanted(model_.variable_count());
    for (const Var x : vars) is_wanted[x.index] = true;
    std::vector<bool> is_seen = is_passed_over_;
    std::vector<Var> frontier;
    const auto reach = [&](Var x) {
        if (is_seen[x.index]) return;
        is_seen[x.index] = true;
        frontier.push_back(x);
        if (is_wanted[x.index]) free_.push_back(x);
    };
    if (const std::optional<Var> costly = random_.percent(50) ? costly_term(solution) : std::nullopt)
        reach(*costly);
    for (std::size_t next = 0; free_.size() < count;) {
        if (next == frontier.size()) reach(vars[random_.below(vars.size())]);
        if (next == frontier.size()) continue;
        const std::span<const int> scopes = scopes_of_[frontier[next++].index];
        for (std::size_t i = 0; i < std::min(scopes.size(), most_followed) && free_.size() < count; ++i) {
            const std::vector<Var>& scope =
                scopes_[scopes[scopes.size() > most_followed ? random_.below(scopes.size()) : i]];
            if (scope.size() > most_followed) reach(scope[random_.below(scope.size())]);
            if (scope.size() <= most_followed) std::ranges::for_each(scope, reach);
        }
    }
}

void Neighbourhoods::choose_free(Freed freed, std::vector<Var> vars, std::size_t count,
                                 const Assignment& solution) {
    if (freed == Freed::connected) return free_connected(vars, count, solution);
    if (freed != Freed::adjacent) random_.shuffle(vars);
    if (freed == Freed::close_values)
        std::ranges::stable_sort(vars, {}, [&](Var x) { return solution[x.index]; });
    if (freed == Freed::same_values) {
        const std::uint64_t salt = random_.next();
        std::ranges::stable_sort(vars, {}, [&](Var x) {
            return Random(salt + static_cast<std::uint64_t>(solution[x.index])).next();
        });
    }
    // An array is often a matrix, of which two distant rows must change together.
    const int stretches = freed == Freed::adjacent ? random_.between(1, 3) : 1;
    const std::size_t length = (count + stretches - 1) / stretches;
    for (int i = 0; i < stretches; ++i) {
        const std::size_t centre = random_.below(vars.size());
        const std::size_t first = std::min(centre - std::min(centre, length / 2), vars.size() - length);
        std::ranges::copy(std::span(vars).subspan(first, length), std::back_inserter(free_));
    }
}

std::vector<Condition> Neighbourhoods::kept_order(const Assignment& solution) {
    std::vector<std::pair<Value, Condition>> by_time;
    for (const auto& [guard, earlier, later] : precedences_) {
        if (!is_free_[earlier.index] && !is_free_[later.index] && guard.holds_for(solution[guard.var.index]))
            by_time.emplace_back(solution[later.index], guard);
    }
    std::ranges::sort(by_time, {}, &std::pair<Value, Condition>::first);
    std::vector<Condition> guards;
    guards.reserve(by_time.size());
    for (const auto& [time, guard] : by_time) guards.push_back(guard);
    return guards;
}

std::vector<Condition> Neighbourhoods::wishes(Shape shape, double share, const Assignment& solution) {
    std::vector<Var> vars = shape.kept == Kept::order ? times_ : decisions_;
    if (shape.is_for_first_phase) vars.resize(first_phase_);
    free_.clear();
    if (vars.empty()) return {};
    choose_free(shape.freed, vars,
                std::min(static_cast<std::size_t>(share * static_cast<double>(vars.size())) + 2, vars.size()),
                solution);
    is_free_.assign(model_.variable_count(), false);
    for (const Var x : free_) is_free_[x.index] = true;
    if (shape.kept == Kept::order) return kept_order(solution);
    std::vector<Condition> values;
    for (const Var x : vars) {
        const bool is_moved =
            shape.kept == Kept::values_earlier && solution[x.index] > solution[free_.back().index];
        if (!is_free_[x.index])
            values.push_back({x, Relation::equal, solution[x.index] - (is_moved ? 1 : 0)});
    }
    random_.shuffle(values);
    return values;
}

std::optional<Condition> Neighbourhoods::change(const Assignment& solution) {
    if (free_.empty()) return std::nullopt;
    const Var x = free_[random_.below(free_.size())];
    const Value value = solution[x.index];
    const bool goes_down =
        value == model_.domains().max(x) || (value > model_.domains().min(x) && random_.percent(50));
    return goes_down ? Condition{x, Relation::at_most, value - 1} : Condition{x, Relation::greater, value};
}

}  // namespace puzzlesat::engines
