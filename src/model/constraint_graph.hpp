#pragma once

#include <span>
#include <vector>

#include "base/flat_lists.hpp"
#include "model/model.hpp"

namespace puzzlesat::model {

/// A model's constraints, sorted into four classes and listed by variable. The native engines give groups and
/// differences code of their own, because puzzles consist mostly of them.
///
/// - Unary: a constraint on one variable or on none, but no product, and on a wide one only a plain clause.
/// - Groups: the other AllDifferent constraints that have no guard.
/// - Differences: the other NotEqual constraints that have no guard.
/// - General: all the rest.
class ConstraintGraph {
public:
    struct Membership {
        int group;
        int offset;  ///< Of the variable's term in that group.
    };

    /// The model must outlive the graph, and gain no constraint. Throws Stopped at the deadline.
    explicit ConstraintGraph(const Model& model, const Deadline& deadline = {});

    [[nodiscard]] std::span<const Constraint* const> unary() const { return unary_; }
    [[nodiscard]] std::span<const std::span<const Term>> groups() const { return groups_; }
    [[nodiscard]] std::span<const Constraint* const> general() const { return general_; }

    /// One for each term that mentions `x`.
    [[nodiscard]] std::span<const Membership> memberships(Var x) const { return memberships_[x.index]; }

    /// The terms that must differ from plain `x`.
    [[nodiscard]] std::span<const Term> differences(Var x) const { return differences_[x.index]; }

    /// The indices of the general constraints on `x`.
    [[nodiscard]] std::span<const int> general_on(Var x) const { return general_on_[x.index]; }

    /// The variables of a general constraint, each once.
    [[nodiscard]] std::span<const Var> scope(int general) const { return scopes_[general]; }

    /// Whether some group holds the same term twice, so that the model has no solution.
    [[nodiscard]] bool repeats_a_term() const { return repeats_a_term_; }

private:
    void list_memberships(int variable_count, DeadlinePacer& pacer);
    void list_general(int variable_count, DeadlinePacer& pacer);

    std::vector<const Constraint*> unary_;
    std::vector<std::span<const Term>> groups_;
    std::vector<const Constraint*> general_;
    FlatLists<Membership> memberships_;
    FlatLists<Term> differences_;
    FlatLists<int> general_on_;
    FlatLists<Var> scopes_;
    bool repeats_a_term_ = false;
};

}  // namespace puzzlesat::model
