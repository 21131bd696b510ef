#include "engines/local/min_conflicts.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace puzzlesat {

namespace {

constexpr Var nobody{-1};

}  // namespace

MinConflicts::MinConflicts(const ConstraintGraph& graph, Domains domains, const LocalOptions& options,
                           Random& random)
    : domains_(std::move(domains)), options_(options), random_(random), conflicts_(graph, domains_) {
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
        const std::optional<int> hint = hints.value_for(x, domains_);
        conflicts_.place(x, hint ? *hint : best_value(x));
    }
    fewest_conflicts_ = conflicts_.total();
    stale_steps_ = 0;
}

void MinConflicts::step() {
    const std::span<const Var> troubled = conflicts_.troubled();
    const Var x = troubled[random_.between(0, static_cast<int>(troubled.size()) - 1)];
    const int old_value = values()[x.index];
    const int value = random_.chance(options_.noise)
                          ? domains_.value_at(x, random_.between(0, domains_.size(x) - 1))
                          : best_value(x);
    if (value != old_value) conflicts_.move(x, value);

    if (!recent_.empty()) {
        recent_[oldest_] = {value == old_value ? nobody : x, old_value};
        oldest_ = oldest_ + 1 == recent_.size() ? 0 : oldest_ + 1;
    }
    stale_steps_ = conflicts_.total() < fewest_conflicts_ ? 0 : stale_steps_ + 1;
    fewest_conflicts_ = std::min(fewest_conflicts_, conflicts_.total());
}

/// A value that is tabu is passed over, unless it has no conflict at all.
int MinConflicts::best_value(Var x) {
    tabu_values_.clear();
    for (const Departure& left : recent_) {
        if (left.var == x && left.value != values()[x.index]) tabu_values_.push_back(left.value);
    }
    int fewest = std::numeric_limits<int>::max();
    for (const auto [value, conflicts] : conflicts_.options(x)) {
        if (conflicts > fewest || (conflicts > 0 && std::ranges::count(tabu_values_, value) > 0)) continue;
        if (std::exchange(fewest, conflicts) > conflicts) ties_.clear();
        ties_.push_back(value);
    }
    return ties_.size() == 1 ? ties_.front() : ties_[random_.between(0, static_cast<int>(ties_.size()) - 1)];
}

}  // namespace puzzlesat
