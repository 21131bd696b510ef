#include "propagation/propagator.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlesat::propagation {

namespace {

constexpr std::int64_t work_of_a_step = 8;  // Of unknown size.

}  // namespace

bool Propagator::propagate(const Deadline& deadline) {
    if (possible_ && filters_.size() < graph_.general().size()) make_filters(deadline);
    const DomainStore::Watch watch(store_, deadline);
    for (bool alive = possible_; alive;) {
        store_.spend(work_of_a_step);
        notice_changes();
        if (assignments_followed_ < assigned_.size()) {
            alive = follow_assignment(assigned_[assignments_followed_], techniques_.inference);
            ++assignments_followed_;
        } else if (!waiting_variables_.empty()) {
            const int index = waiting_variables_.pop();
            alive = observed({Revision::Subject::variable, index}, revise_pairs(Var{index}));
        } else if (!waiting_filters_.empty()) {
            alive = run_filter(waiting_filters_.front());
            notice_changes();  // The filter is still in the queue, so it does not wake itself.
            waiting_filters_.pop();
        } else {
            int rule = 0;
            while (rule < rules_.count() && waiting_groups_[rule].empty()) ++rule;
            if (rule == rules_.count()) return true;
            const Revision revision{Revision::Subject::group, waiting_groups_[rule].front()};
            alive = observed(revision, run_rule(rule));
        }
    }
    return false;
}

void Propagator::assign(Var x, Value value) {
    if (!store_.assign(x, value)) throw InternalError("a decision took a value that was gone");
    assigned_.add(x);
    wake(x);
}

void Propagator::enforce(const Condition& condition) {
    if (!store_.enforce(condition)) throw InternalError("a decision removed a variable's last value");
}

bool Propagator::look_ahead(Var x, Value value) {
    assigned_.add(x);
    const Observer* const observer = std::exchange(observer_, nullptr);
    const bool alive = store_.assign(x, value) && follow_assignment(x, Inference::fc);
    observer_ = observer;
    return alive;
}

void Propagator::undo(Mark mark) {
    store_.undo(mark.changes);
    assigned_.shrink_to(mark.assigned);
    changes_noticed_ = mark.changes;
    assignments_followed_ = mark.assigned;
    waiting_filters_.clear();
    waiting_variables_.clear();
    for (WorkQueue& queue : waiting_groups_) queue.clear();
}

void Propagator::notice_changes() {
    const bool follows_up = techniques_.maintains_consistency();
    for (; changes_noticed_ < store_.changes(); ++changes_noticed_) {
        const Var x = store_.change(changes_noticed_).var;
        if (follows_up && domains().is_fixed(x) && !assigned_.contains(x)) assigned_.add(x);
        wake(x);
    }
}

void Propagator::wake(Var x) {
    if (joins_pairs_) waiting_variables_.push(x.index);
    if (rules_.count() > 0) {
        for (const auto [group, offset] : graph_.memberships(x)) waiting_groups_[0].push(group);
    }
    if (!filters_.empty() && techniques_.maintains_consistency()) {
        for (const int index : graph_.general_on(x)) waiting_filters_.push(index);
    }
}

bool Propagator::observed(Revision revision, bool is_alive) {
    if (observer_ != nullptr) [[unlikely]] {
        if (is_alive) notice_changes();
        (*observer_)(revision, is_alive);
    }
    return is_alive;
}

std::vector<Revision> Propagator::waiting() const {
    using enum Revision::Subject;
    std::vector<Revision> queue;
    for (int i = assignments_followed_; i < assigned_.size(); ++i)
        queue.push_back({assignment, assigned_[i].index});
    waiting_variables_.for_each([&](int index) {
        if (!domains().is_fixed(Var{index})) queue.push_back({variable, index});
    });
    waiting_filters_.for_each([&](int index) { queue.push_back({general, index}); });
    for (const WorkQueue& groups : waiting_groups_)
        groups.for_each([&](int index) { queue.push_back({group, index}); });
    return queue;
}

bool Propagator::separate_from_others(Var x, Inference inference) {
    const int value = domains().narrow_min(x);
    for (const auto [group, offset] : graph_.memberships(x)) {
        ++revisions_;
        if (!separate(x, value + offset, groups_[group].terms, inference)) return false;
    }
    const std::span<const Term> differences = graph_.differences(x);
    revisions_ += differences.size();
    return differences.empty() || separate(x, value, differences, inference);
}

bool Propagator::follow_assignment(Var x, Inference inference) {
    if (!observed({Revision::Subject::assignment, x.index}, separate_from_others(x, inference))) return false;
    return inference >= Inference::ac3 || std::ranges::all_of(graph_.general_on(x), [&](int index) {
               return run_filter_if_due(index, inference);
           });
}

/// No term on another variable than `x` may have the value.
bool Propagator::separate(Var x, int value, std::span<const Term> terms, Inference inference) {
    // Which terms hold the value is unpredictable, so they are picked out without a branch, 64 at a time.
    for (std::size_t first = 0; first < terms.size(); first += Domains::word_bits) {
        const auto some =
            terms.subspan(first, std::min<std::size_t>(Domains::word_bits, terms.size() - first));
        Domains::Word holders = 0;
        for (std::size_t t = 0; t < some.size(); ++t) {
            holders |=
                static_cast<Domains::Word>(domains().narrow_contains(some[t].var, value - some[t].offset))
                << t;
        }
        for (; holders != 0; holders &= holders - 1) {
            const auto [other, offset] = some[std::countr_zero(holders)];
            if (other == x) continue;
            if (inference == Inference::none ? assigned_.contains(other)
                                             : !store_.remove_narrow(other, value - offset)) {
                culprits_.assign({x, other});
                return false;
            }
        }
    }
    return true;
}

/// Removes from the other variables each value that conflicts with all that `x` has left. Each of its terms
/// rules out one value at most, so that takes a domain no larger than their number.
bool Propagator::revise_pairs(Var x) {
    const std::span<const ConstraintGraph::Membership> own = graph_.memberships(x);
    if (domains().is_fixed(x) || domains().size(x) > std::ssize(own)) return true;
    const auto conflict = [&](int value, Var other, int other_value) {
        return std::ranges::any_of(own, [&](const auto& here) {
            return std::ranges::any_of(graph_.memberships(other), [&](const auto& there) {
                return here.group == there.group && value + here.offset == other_value + there.offset;
            });
        });
    };
    for (const auto [group, own_offset] : own) {
        ++revisions_;
        for (const Term& term : groups_[group].terms) {
            const int suspect = domains().narrow_min(x) + own_offset - term.offset;
            if (term.var == x || !domains().narrow_contains(term.var, suspect)) continue;
            bool is_supported = false;
            domains().for_each_narrow(
                x, [&](int value) { is_supported = is_supported || !conflict(value, term.var, suspect); });
            if (is_supported || store_.remove(term.var, suspect)) continue;
            culprits_.assign({x, term.var});
            return false;
        }
    }
    return true;
}

/// A check waits for all of its variables, and forward checking for all but one.
bool Propagator::run_filter_if_due(int index, Inference inference) {
    const auto open =
        std::ranges::count_if(graph_.scope(index), [&](Var x) { return !assigned_.contains(x); });
    return open > (inference == Inference::fc ? 1 : 0) || run_filter(index);
}

bool Propagator::run_filter(int index) {
    ++revisions_;
    const bool alive = filters_[index]->revise(store_);
    if (!alive) culprits_.assign(graph_.scope(index).begin(), graph_.scope(index).end());
    return observed({Revision::Subject::general, index}, alive);
}

bool Propagator::run_rule(int rule) {
    ++revisions_;
    const int index = waiting_groups_[rule].front();
    const Group& group = groups_[index];
    store_.spend(std::ssize(group.terms) * (1 + (group.range.high - group.range.low) / Domains::word_bits));
    const bool alive = rules_.apply(rule, group.terms, group.range, store_);
    waiting_groups_[rule].pop();
    if (rule + 1 < rules_.count()) waiting_groups_[rule + 1].push(index);
    if (alive) return true;
    culprits_.clear();
    for (const Term& term : group.terms) {
        if (!assigned_.contains(term.var)) culprits_.push_back(term.var);
    }
    return false;
}

}  // namespace puzzlesat::propagation
