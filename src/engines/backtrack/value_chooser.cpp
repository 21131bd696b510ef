#include "engines/backtrack/value_chooser.hpp"

#include <algorithm>
#include <limits>

#include "engines/belief/beliefs.hpp"

namespace puzzlesat::engines {

ValueChooser::ValueChooser(ValueOrder order, const Model& model, Propagator& propagator, Random& random,
                           const Deadline& deadline)
    : order_(order), propagator_(propagator), random_(random) {
    if (order != ValueOrder::guided) return;
    deepest_values_.resize(model.variable_count());
    if (!are_beliefs_worthwhile(propagator.domains())) return;
    root_ = propagator.domains();
    beliefs_ = estimate_beliefs(model, root_, deadline);
    std::size_t next = 0;
    for (int i = 0; i < root_.variable_count(); ++i) {
        first_belief_.push_back(next);
        if (!root_.is_fixed(Var{i})) next += root_.size(Var{i});
    }
}

Condition ValueChooser::decide(Var x, std::optional<Value> hint, const Deadline& deadline) {
    constexpr int most_values_tried_in_turn = 4;
    const Domains& domains = propagator_.domains();
    if (hint || !domains.is_wide(x) || domains.size(x) <= most_values_tried_in_turn)
        return {x, Relation::equal, hint ? *hint : choose(x, deadline)};
    const Value middle = domains.min(x) + (domains.max(x) - domains.min(x)) / 2;
    const bool goes_up = order_ == ValueOrder::random
                             ? random_.percent(50)
                             : order_ == ValueOrder::guided && deepest_values_[x.index] > middle;
    return {x, goes_up ? Relation::greater : Relation::at_most, middle};
}

Value ValueChooser::choose(Var x, const Deadline& deadline) {
    const Domains& domains = propagator_.domains();
    if (order_ == ValueOrder::rising || domains.is_fixed(x)) return domains.min(x);
    if (order_ == ValueOrder::lcv) return least_constraining(x, deadline);
    if (order_ == ValueOrder::random) return domains.value_at(x, random_.between(0, domains.size(x) - 1));
    const std::optional<Value> deepest = deepest_values_[x.index];
    if (deepest && domains.contains(x, *deepest)) return *deepest;
    return beliefs_.empty() ? domains.min(x) : likeliest(x);
}

void ValueChooser::note_fixpoint() {
    const AssignedSet& assigned = propagator_.assigned();
    if (order_ != ValueOrder::guided || assigned.size() <= deepest_size_) return;
    for (deepest_size_ = assigned.size(); shared_with_deepest_ < deepest_size_; ++shared_with_deepest_) {
        const Var x = assigned[shared_with_deepest_];
        deepest_values_[x.index] = propagator_.domains().min(x);
    }
}

void ValueChooser::note_undo() {
    shared_with_deepest_ = std::min(shared_with_deepest_, propagator_.assigned().size());
}

/// The value for which forward checking removes fewest others; the smallest such.
Value ValueChooser::least_constraining(Var x, const Deadline& deadline) {
    constexpr int trials_between_deadline_checks = 16;
    const Propagator::Mark mark = propagator_.mark();
    Value best = propagator_.domains().min(x);
    std::int64_t fewest = std::numeric_limits<std::int64_t>::max();
    int trials = 0;
    propagator_.domains().for_each(x, [&](Value value) {
        if (++trials % trials_between_deadline_checks == 0) deadline.check();
        const bool alive = propagator_.look_ahead(x, value);
        const std::int64_t removed = propagator_.store().removed_since(mark.changes);
        propagator_.undo(mark);
        if (!alive || removed >= fewest) return;
        best = value;
        fewest = removed;
    });
    return best;
}

Value ValueChooser::likeliest(Var x) const {
    Value best = propagator_.domains().min(x);
    float highest = 0;
    std::size_t index = first_belief_[x.index];
    root_.for_each(x, [&](Value value) {
        const float belief = beliefs_[index++];
        if (belief <= highest || !propagator_.domains().contains(x, value)) return;
        best = value;
        highest = belief;
    });
    return best;
}

}  // namespace puzzlesat::engines
