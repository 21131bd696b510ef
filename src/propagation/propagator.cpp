#include "propagation/propagator.hpp"

#include <type_traits>

#include "propagation/filters.hpp"

namespace puzzlesat {

namespace {

constexpr unsigned runs_between_deadline_checks = 256;

}  // namespace

Propagator::Propagator(const Model& model, DomainStore& store, const Deadline& deadline)
    : constraints_(model.constraints()),
      store_(store),
      deadline_(deadline),
      occurrences_(model),
      ranges_(constraints_.size()),
      queue_(constraints_.size()) {
    for (int index = 0; index < std::ssize(constraints_); ++index) {
        if (const auto* body = std::get_if<AllDifferent>(&constraints_[index].body)) {
            ranges_[index] = value_range(body->terms, store.domains());
        }
        queue_.push(index);
    }
}

bool Propagator::propagate() {
    for (wake(queue_, changes_seen_); !queue_.empty(); queue_.pop()) {
        if (++runs_ % runs_between_deadline_checks == 0) deadline_.check();
        if (!run_filter(queue_.front())) return false;
        wake(queue_, changes_seen_);  // The filter is still in the queue, so it does not wake itself.
    }
    return true;
}

bool Propagator::propagate_with_matching() {
    if (!propagate()) return false;
    WorkQueue pending(constraints_.size());
    for (int index = 0; index < std::ssize(constraints_); ++index) pending.push(index);

    for (std::size_t seen = store_.changes(); !pending.empty(); wake(pending, seen)) {
        const Constraint& constraint = constraints_[pending.pop()];
        const auto* body = std::get_if<AllDifferent>(&constraint.body);
        if (body == nullptr || !is_active(constraint)) continue;
        deadline_.check();
        if (!matching_.filter(*body, store_) || !propagate()) return false;
    }
    return true;
}

void Propagator::undo(std::size_t mark) {
    store_.undo(mark);
    queue_.clear();
    changes_seen_ = mark;
}

bool Propagator::is_active(const Constraint& constraint) const {
    return !constraint.guard || store_.must_hold(*constraint.guard);
}

bool Propagator::run_filter(int index) {
    const auto run = [&]<class Body>(const Body& body) {
        if constexpr (std::is_same_v<Body, AllDifferent>) {
            return filter_singles(body, ranges_[index], store_);
        } else {
            return filter(body, store_);
        }
    };
    return !is_active(constraints_[index]) || std::visit(run, constraints_[index].body);
}

void Propagator::wake(WorkQueue& queue, std::size_t& changes_seen) const {
    for (; changes_seen < store_.changes(); ++changes_seen) {
        for (const int index : occurrences_.of(store_.changed_variable(changes_seen))) queue.push(index);
    }
}

}  // namespace puzzlesat
