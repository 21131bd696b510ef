#pragma once

#include <cstddef>
#include <vector>

#include "model/occurrences.hpp"
#include "propagation/matching_filter.hpp"
#include "propagation/work_queue.hpp"
#include "support/deadline.hpp"

namespace puzzlesat {

/// Runs a model's filters until none can remove a value. Both fixpoints return false at a dead end, and
/// throw Stopped when the deadline expires.
class Propagator {
public:
    /// The arguments must outlive the propagator. No domain may be empty.
    Propagator(const Model& model, DomainStore& store, const Deadline& deadline);

    /// The fixpoint with singles for AllDifferent, after whatever has changed in the store.
    [[nodiscard]] bool propagate();

    /// The fixpoint with generalised arc consistency for AllDifferent.
    [[nodiscard]] bool propagate_with_matching();

    /// Goes back to a mark of the store that was taken at a fixpoint.
    void undo(std::size_t mark);

private:
    [[nodiscard]] bool is_active(const Constraint& constraint) const;
    [[nodiscard]] bool run_filter(int index);
    void wake(WorkQueue& queue, std::size_t& changes_seen) const;

    const std::vector<Constraint>& constraints_;
    DomainStore& store_;
    const Deadline& deadline_;
    Occurrences occurrences_;
    std::vector<ValueRange> ranges_;  ///< By constraint; set for AllDifferent alone.

    WorkQueue queue_;
    std::size_t changes_seen_ = 0;
    unsigned runs_ = 0;
    MatchingFilter matching_;
};

}  // namespace puzzlesat
