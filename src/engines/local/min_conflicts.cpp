#include "engines/local/min_conflicts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlesat::engines {

namespace {

constexpr Var nobody{-1};

}  // namespace

MinConflicts::MinConflicts(const ConstraintGraph& graph, Domains domains, const LocalOptions& options,
                           Random& random, const Deadline& deadline)
    : graph_(graph),
      domains_(std::move(domains)),
      options_(options),
      random_(random),
      conflicts_(graph, domains_, deadline) {
    for (int i = 0; i < domains_.variable_count(); ++i) {
        if (!domains_.is_fixed(Var{i})) movable_.push_back(Var{i});
    }
}

void MinConflicts::start(const Hints& hints, const Deadline& deadline) {
    for (; lifted_ < movable_.size(); ++lifted_) conflicts_.lift(movable_[lifted_]);
    recent_.assign(options_.tabu, {nobody, 0});
    random_.shuffle(movable_);
    for (DeadlinePacer pacer(deadline); lifted_ > 0; --lifted_) {
        pacer.tick();
        const Var x = movable_[lifted_ - 1];
        const std::optional<Value> hint = hints.value_for(x, domains_);
        conflicts_.place(x, hint ? *hint : best_value(x));
    }
}

std::uint64_t MinConflicts::advance(std::uint64_t /*most*/) {
    const std::span<const Var> troubled = conflicts_.troubled();
    const Var picked = troubled[random_.between(0, static_cast<int>(troubled.size()) - 1)];
    const bool is_noise = random_.chance(options_.noise);
    const std::optional<int> broken =
        options_.walk == Walk::walksat ? broken_constraint_on(picked) : std::nullopt;
    const auto [x, value] = broken ? best_repair(*broken, is_noise)
                                   : Move{picked, is_noise ? random_value(picked) : best_value(picked)};
    last_moved_ = x;
    was_noise_ = is_noise;
    const Value old_value = values()[x.index];
    if (value != old_value) conflicts_.move(x, value);

    if (!recent_.empty()) {
        recent_[oldest_] = {value == old_value ? nobody : x, old_value};
        oldest_ = oldest_ + 1 == recent_.size() ? 0 : oldest_ + 1;
    }
    return 1;
}

SearchEvent MinConflicts::event(SearchEvent::Type type) const {
    SearchEvent event{type, {}, {}, {}, {conflicts_.troubled().begin(), conflicts_.troubled().end()}};
    std::ranges::sort(event.culprits);
    for (const Value value : values()) event.assigned.push_back(event.domains.add(IntegerSet(value, value)));
    if (type == SearchEvent::Type::move)
        event.condition = {last_moved_, Relation::equal, values()[last_moved_.index]};
    event.conflicts = conflicts();
    event.is_noise = was_noise_;
    return event;
}

Value MinConflicts::random_value(Var x) {
    if (!domains_.is_wide(x)) return domains_.value_at(x, random_.between(0, domains_.size(x) - 1));
    const std::span<const Conflicts::Option> options = conflicts_.options(x);
    return options[random_.below(options.size())].value;
}

std::optional<int> MinConflicts::broken_constraint_on(Var x) {
    std::optional<int> chosen;
    int seen = 0;
    for (const int index : graph_.general_on(x)) {
        if (conflicts_.is_broken(index) && random_.between(0, seen++) == 0) chosen = index;
    }
    return chosen;
}

/// Of all changes to a variable of the constraint, the one that leaves fewest conflicts; or with noise, any.
MinConflicts::Move MinConflicts::best_repair(int general, bool is_noise) {
    Move best{nobody, 0};
    std::int64_t least_rise = std::numeric_limits<std::int64_t>::max();
    int ties = 0;
    for (const Var x : graph_.scope(general)) {
        if (domains_.is_fixed(x)) continue;
        const std::span<const Conflicts::Option> options = conflicts_.options(x);
        const Conflicts::Option current =
            *std::ranges::lower_bound(options, values()[x.index], {}, &Conflicts::Option::value);
        for (const auto [value, conflicts] : options) {
            const std::int64_t rise = is_noise ? 0 : conflicts - current.conflicts;
            if (value == current.value || rise > least_rise) continue;
            ties = std::exchange(least_rise, rise) > rise ? 0 : ties + 1;
            if (random_.between(0, ties) == 0) best = {x, value};
        }
    }
    return best;
}

/// A value that is tabu is passed over, unless it has no conflict at all.
Value MinConflicts::best_value(Var x) {
    tabu_values_.clear();
    for (const Move& left : recent_) {
        if (left.var == x && left.value != values()[x.index]) tabu_values_.push_back(left.value);
    }
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    for (const auto [value, conflicts] : conflicts_.options(x)) {
        if (conflicts > fewest || (conflicts > 0 && std::ranges::count(tabu_values_, value) > 0)) continue;
        if (std::exchange(fewest, conflicts) > conflicts) ties_.clear();
        ties_.push_back(value);
    }
    return ties_.size() == 1 ? ties_.front() : ties_[random_.between(0, static_cast<int>(ties_.size()) - 1)];
}

}  // namespace puzzlesat::engines
