#include "engines/counting/components.hpp"

#include <algorithm>
#include <utility>

#include "base/random.hpp"

namespace puzzlesat::engines {

namespace {

/// Values further apart than this are not checked for symmetry.
constexpr int most_symmetric_values = 4096;

enum Topic : std::uint8_t { about_variable = 1, about_values, about_constraint, about_holders };

std::uint64_t subject(Topic topic, int index) {
    return static_cast<std::uint64_t>(index) << 8U | topic;
}

}  // namespace

Signature Signature::of(std::uint64_t first, std::uint64_t second, std::uint64_t third) {
    const auto lane = [&](std::uint64_t seed) {
        return Random(Random(Random(seed ^ first).next() + second).next() ^ third).next();
    };
    return {{lane(0x243f6a8885a308d3U), lane(0x13198a2e03707344U)}};
}

ComponentFinder::ComponentFinder(const Propagator& propagator, bool uses_symmetry)
    : graph_(propagator.graph()),
      store_(propagator.store()),
      domains_(propagator.domains()),
      uses_symmetry_(uses_symmetry),
      variable_met_(domains_.variable_count()),
      group_met_(graph_.groups().size()),
      general_met_(graph_.general().size()),
      ties_(domains_.variable_count()),
      holders_(most_symmetric_values) {
    for (int i = 0; i < domains_.variable_count(); ++i)
        names_.push_back(Signature::of(subject(about_variable, i), 0, 0));
}

std::span<Var> ComponentFinder::split(std::span<Var> vars, std::vector<Component>& components) {
    ++round_;
    reached_.clear();
    const std::size_t first_new = components.size();
    for (const Var seed : vars) {
        if (domains_.is_fixed(seed) || variable_met_[seed.index] == round_) continue;
        const std::size_t start = reached_.size();
        Component component{{}, {}, uses_symmetry_};
        reach(seed);
        for (std::size_t next = start; next < reached_.size(); ++next) spread_from(reached_[next], component);
        component.vars = vars.subspan(start, reached_.size() - start);
        components.push_back(component);
    }
    const std::size_t open = reached_.size();
    std::ranges::copy_if(vars, std::back_inserter(reached_), [&](Var x) { return domains_.is_fixed(x); });
    assert(reached_.size() == vars.size());
    std::ranges::copy(reached_, vars.begin());
    for (Component& component : std::span(components).subspan(first_new)) sign_domains(component);
    return vars.subspan(open);
}

void ComponentFinder::reach(Var x) {
    if (std::exchange(variable_met_[x.index], round_) == round_) return;
    ties_[x.index] = 0;
    reached_.push_back(x);
}

bool ComponentFinder::may_meet(Term one, Term other) const {
    const ValueRange room = domains_.room(one.var);
    for (int from = room.low; from <= room.high; from += Domains::word_bits) {
        if ((domains_.window(one.var, from) & domains_.window(other.var, from + one.offset - other.offset)) !=
            0)
            return true;
    }
    return false;
}

void ComponentFinder::spread_from(Var x, Component& component) {
    for (const auto [group, offset] : graph_.memberships(x)) {
        if (std::exchange(group_met_[group], round_) != round_) follow_group(group, component);
    }
    for (const Term other : graph_.differences(x)) {
        if (domains_.is_fixed(other.var)) continue;
        component.is_symmetric = component.is_symmetric && other.offset == 0;
        if (variable_met_[other.var.index] != round_ && may_meet({x}, other)) reach(other.var);
    }
    for (const int index : graph_.general_on(x)) {
        if (std::exchange(general_met_[index], round_) != round_ && !is_entailed(index))
            follow_general(index, component);
    }
}

/// A group stays whole, since its hidden singles reason about all of it.
void ComponentFinder::follow_group(int group, Component& component) {
    for (const Term term : graph_.groups()[group]) {
        if (domains_.is_fixed(term.var)) continue;
        component.is_symmetric = component.is_symmetric && term.offset == 0;
        reach(term.var);
    }
}

void ComponentFinder::follow_general(int index, Component& component) {
    component.is_symmetric = false;
    component.signature += residue_of(index);
    for (const Var x : graph_.scope(index)) {
        if (domains_.is_fixed(x)) continue;
        reach(x);
        ++ties_[x.index];
    }
}

/// Once true, it stays so as the domains shrink. It may say no where the answer is yes.
bool ComponentFinder::is_entailed(int index) const {
    const Constraint& constraint = *graph_.general()[index];
    if (constraint.guard && !store_.can_hold(*constraint.guard)) return true;
    if (const auto* clause = std::get_if<Clause>(&constraint.body))
        return std::ranges::any_of(clause->conditions,
                                   [&](const Condition& each) { return store_.must_hold(each); });
    if (const auto* sum = std::get_if<Linear>(&constraint.body)) {
        Int128 least = 0;
        Int128 most = 0;
        for (const auto [coefficient, x] : sum->terms) {
            least += Int128{coefficient} * (coefficient > 0 ? domains_.min(x) : domains_.max(x));
            most += Int128{coefficient} * (coefficient > 0 ? domains_.max(x) : domains_.min(x));
        }
        if (sum->comparison == Comparison::not_equal) return sum->bound < least || sum->bound > most;
        return most <= sum->bound && (sum->comparison == Comparison::at_most || least >= sum->bound);
    }
    // Arc consistency has left a lone variable of a table just the values that fit.
    return std::holds_alternative<Table>(constraint.body) &&
           std::ranges::count_if(graph_.scope(index), [&](Var x) { return !domains_.is_fixed(x); }) <= 1;
}

/// All that its fixed variables mean to the others. A guard that is fixed holds, or the constraint is
/// entailed.
Signature ComponentFinder::residue_of(int index) const {
    const Constraint& constraint = *graph_.general()[index];
    const std::uint64_t name = subject(about_constraint, index);
    if (const auto* sum = std::get_if<Linear>(&constraint.body)) {
        Int128 fixed = 0;
        for (const auto [coefficient, x] : sum->terms)
            fixed += domains_.is_fixed(x) ? Int128{coefficient} * domains_.min(x) : 0;
        return Signature::of(name, static_cast<std::uint64_t>(fixed),
                             static_cast<std::uint64_t>(fixed >> 64U));
    }
    Signature residue = Signature::of(name, 0, 0);
    if (std::holds_alternative<Clause>(constraint.body)) return residue;
    for (const Var x : graph_.scope(index)) {
        if (domains_.is_fixed(x)) residue += Signature::of(name, x.index + 1, domains_.min(x));
    }
    return residue;
}

void ComponentFinder::sign_domains(Component& component) {
    Value least = domains_.min(component.vars.front());
    Value most = least;
    for (const Var x : component.is_symmetric ? component.vars : std::span<Var>()) {
        least = std::min(least, domains_.min(x));
        most = std::max(most, domains_.max(x));
        component.is_symmetric =
            component.is_symmetric && !domains_.is_wide(x) && most - least < most_symmetric_values;
    }
    for (const Var x : component.vars) {
        const std::uint64_t name = subject(about_values, x.index);
        if (component.is_symmetric) {
            domains_.for_each_narrow(x, [&](int value) { holders_[value - least] += names_[x.index]; });
        } else if (domains_.is_wide(x)) {
            for (const auto [low, high] : domains_.intervals(x).ranges())
                component.signature += Signature::of(name, low, high);
        } else {
            for (int from = domains_.room(x).low; from <= domains_.room(x).high; from += Domains::word_bits)
                component.signature += Signature::of(name, from, domains_.window(x, from));
        }
    }
    // A value is known only by the variables that have it.
    for (Value value = least; component.is_symmetric && value <= most; ++value) {
        const Signature holders = std::exchange(holders_[value - least], {});
        if (holders != Signature())
            component.signature += Signature::of(about_holders, holders.words[0], holders.words[1]);
    }
}

std::vector<std::pair<Signature, Value>> ComponentFinder::value_classes(
    Var x, std::span<const Var> component) const {
    std::vector<std::pair<Signature, Value>> classes;
    domains_.for_each_narrow(x, [&](int value) {
        Signature holders;
        for (const Var other : component)
            holders += domains_.narrow_contains(other, value) ? names_[other.index] : Signature();
        classes.emplace_back(holders, value);
    });
    std::ranges::sort(classes);
    return classes;
}

}  // namespace puzzlesat::engines
