// What a propagator does before the first decision.

#include <algorithm>
#include <utility>

#include "model/value_graph.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

namespace {

bool has_offset(std::span<const Term> terms) {
    return std::ranges::any_of(terms, [](const Term& term) { return term.offset != 0; });
}

}  // namespace

Propagator::Propagator(const Model& model, Domains domains, Techniques techniques, const Deadline& deadline)
    : graph_(model, deadline),
      store_(std::move(domains)),
      techniques_(techniques),
      assigned_(model.variable_count()),
      rules_(techniques),
      waiting_filters_(graph_.general().size()),
      joins_pairs_(techniques.joint_pairs && std::ranges::any_of(graph_.groups(), has_offset)),
      waiting_variables_(joins_pairs_ ? model.variable_count() : 0),
      waiting_groups_(AllDifferentRules::most, WorkQueue(graph_.groups().size())) {
    possible_ = !graph_.repeats_a_term() && enforce_unary(graph_.unary(), store_);
    unary_changes_ = store_.changes();
    possible_ = possible_ && start();
}

bool Propagator::start() {
    for (const std::span<const Term> terms : graph_.groups())
        terms_.insert(terms_.end(), terms.begin(), terms.end());
    std::span<Term> rest = terms_;
    groups_.reserve(graph_.groups().size());
    for (const std::span<const Term> terms : graph_.groups()) {
        groups_.push_back({rest.first(terms.size()), value_range(terms, domains())});
        rest = rest.subspan(terms.size());
    }

    const auto assign_fixed = [&] {
        for (int i = 0; i < domains().variable_count(); ++i) {
            if (domains().is_fixed(Var{i}) && !assigned_.contains(Var{i})) assigned_.add(Var{i});
        }
    };
    assign_fixed();
    if (techniques_.inference != Inference::none && !clear_assigned_from_groups()) return false;
    if (techniques_.maintains_consistency()) assign_fixed();
    queue_everything();
    return true;
}

/// Takes the assigned terms out of each group, and their values with them. It goes 64 values at a time, where
/// following each given of a large grid would flood the trail.
bool Propagator::clear_assigned_from_groups() {
    for (Group& group : groups_) {
        const std::span<const Term> done = std::ranges::partition(
            group.terms, [&](const Term& term) { return !assigned_.contains(term.var); });
        group.terms = group.terms.first(group.terms.size() - done.size());
        if (!remove_fixed_values(done, group.terms, group.range, store_)) return false;
    }
    return true;
}

void Propagator::make_filters(const Deadline& deadline) {
    for (DeadlinePacer pacer(deadline); filters_.size() < graph_.general().size(); pacer.tick()) {
        filters_.push_back(make_filter(*graph_.general()[filters_.size()], domains(), rules_));
    }
}

void Propagator::queue_everything() {
    changes_noticed_ = store_.changes();
    for (int i = 0; joins_pairs_ && i < domains().variable_count(); ++i) waiting_variables_.push(i);
    for (int group = 0; rules_.count() > 0 && group < std::ssize(groups_); ++group)
        waiting_groups_[0].push(group);
    for (int index = 0; techniques_.maintains_consistency() && index < std::ssize(graph_.general());
         ++index) {
        waiting_filters_.push(index);
    }
}

void Propagator::switch_to(Inference inference) {
    techniques_.inference = inference;
    rules_.choose(techniques_);
    if (inference == Inference::gac) queue_everything();
}

void Propagator::settle_root() {
    if (techniques_.inference != Inference::none) possible_ = possible_ && clear_assigned_from_groups();
}

}  // namespace puzzlesat::propagation
