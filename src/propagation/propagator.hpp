#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "model/constraint_graph.hpp"
#include "propagation/assigned_set.hpp"
#include "propagation/filters/filter.hpp"
#include "propagation/revision.hpp"
#include "propagation/work_queue.hpp"

namespace puzzlesat::propagation {

/// Narrows a model's domains by the chosen techniques, for presolve and for search.
///
/// The cheapest waiting work goes first: an assigned variable against its groups and differences, then the
/// filters of the general constraints, then the rules for AllDifferent, one rule at a time.
class Propagator {
public:
    struct Mark {
        std::size_t changes;
        int assigned;
    };

    /// Enforces the unary constraints; each variable that then has one value counts as assigned.
    /// The model must outlive the propagator. Throws Stopped at the deadline.
    Propagator(const Model& model, Domains domains, Techniques techniques, const Deadline& deadline = {});

    /// Runs to the fixpoint. False at a dead end, after which only `undo` may follow. Throws Stopped when the
    /// deadline expires, and can then be called again.
    [[nodiscard]] bool propagate(const Deadline& deadline);

    /// Changes between `ac3` and `gac`, at a fixpoint.
    void switch_to(Inference inference);

    // Decisions, which must leave the variable a value. Their effects follow at `propagate`.
    void assign(Var x, Value value);
    void enforce(const Condition& condition);

    /// Assigns an open variable and checks forward from it, whatever the techniques. False at a dead end.
    /// Only `undo` may follow.
    [[nodiscard]] bool look_ahead(Var x, Value value);

    /// Work that is waiting at a mark is dropped on return to it.
    [[nodiscard]] Mark mark() const { return {store_.changes(), assigned_.size()}; }
    void undo(Mark mark);

    /// At a fixpoint that will never be undone: stops looking at the variables assigned so far.
    void settle_root();

    void reserve_trail(std::size_t changes) { store_.reserve_trail(changes); }

    [[nodiscard]] const DomainStore& store() const { return store_; }
    [[nodiscard]] const Domains& domains() const { return store_.domains(); }
    [[nodiscard]] Domains release() && { return std::move(store_).release(); }
    [[nodiscard]] const ConstraintGraph& graph() const { return graph_; }
    [[nodiscard]] const AssignedSet& assigned() const { return assigned_; }

    /// After a dead end: the variables of the constraint that found it, or the pair within an AllDifferent.
    [[nodiscard]] std::span<const Var> culprits() const { return culprits_; }

    /// How many of the store's first changes the unary constraints made.
    [[nodiscard]] std::size_t unary_changes() const { return unary_changes_; }

    /// How often a constraint was applied.
    [[nodiscard]] std::uint64_t revisions() const { return revisions_; }

    /// Is told of each revision by `propagate`, once it is done, and whether it left a value for all.
    using Observer = std::function<void(Revision, bool is_alive)>;
    void set_observer(const Observer* observer) { observer_ = observer; }

    /// In the order in which they would be done.
    [[nodiscard]] std::vector<Revision> waiting() const;

private:
    struct Group {
        std::span<Term> terms;  ///< Without those whose value has left the others for good.
        ValueRange range;
    };

    [[nodiscard]] bool start();
    [[nodiscard]] bool clear_assigned_from_groups();
    void make_filters(const Deadline& deadline);
    void queue_everything();
    void notice_changes();
    void wake(Var x);

    [[nodiscard]] bool observed(Revision revision, bool is_alive);
    [[nodiscard]] bool separate_from_others(Var x, Inference inference);
    [[nodiscard]] bool follow_assignment(Var x, Inference inference);
    [[nodiscard]] bool separate(Var x, int value, std::span<const Term> terms, Inference inference);
    [[nodiscard]] bool revise_pairs(Var x);
    [[nodiscard]] bool run_filter_if_due(int index, Inference inference);
    [[nodiscard]] bool run_filter(int index);
    [[nodiscard]] bool run_rule(int rule);

    ConstraintGraph graph_;
    DomainStore store_;
    Techniques techniques_;
    AssignedSet assigned_;
    AllDifferentRules rules_;
    std::vector<Term> terms_;
    std::vector<Group> groups_;
    std::vector<std::unique_ptr<Filter>> filters_;
    bool possible_;  ///< False if the model failed before any decision.

    std::size_t unary_changes_ = 0;
    std::size_t changes_noticed_ = 0;
    int assignments_followed_ = 0;
    WorkQueue waiting_filters_;
    bool joins_pairs_;                       ///< Without offsets, all groups say the same of a pair.
    WorkQueue waiting_variables_;            ///< For `revise_pairs`.
    std::vector<WorkQueue> waiting_groups_;  ///< For each rule. A group moves on as it passes one.

    std::vector<Var> culprits_;
    std::uint64_t revisions_ = 0;
    const Observer* observer_ = nullptr;
};

}  // namespace puzzlesat::propagation
