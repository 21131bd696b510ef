#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "engines/local/violation.hpp"
#include "model/constraint_graph.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines {

/// A value for every variable, and the conflicts among them, kept up to date move by move. A conflict is a
/// pair of equal terms in an AllDifferent, or what the `ViolationMeasure` of another constraint shows. Unary
/// constraints are left out.
class Conflicts {
public:
    /// Each variable starts at its smallest value. The graph and the domains must outlive this.
    /// Throws Stopped if the counts would not fit in memory.
    Conflicts(const ConstraintGraph& graph, const Domains& domains, const Deadline& deadline = {});

    [[nodiscard]] const Assignment& values() const { return values_; }
    [[nodiscard]] std::int64_t total() const { return total_; }

    /// The variables in a conflict that have another value to go to.
    [[nodiscard]] std::span<const Var> troubled() const { return troubled_; }

    [[nodiscard]] bool is_broken(int general) const { return measured_[general] != 0; }

    struct Option {
        Value value;
        std::int64_t conflicts;  ///< That the variable would be part of.
    };

    /// One for each value of `x`, rising; if it is wide, for its own and the nearest to each power of two
    /// from
    /// there. Valid until the next call.
    [[nodiscard]] std::span<const Option> options(Var x);

    void move(Var x, Value value);

    /// Takes a variable out of all counts but those of the general constraints, and puts it back.
    void lift(Var x);
    void place(Var x, Value value);

private:
    /// The terms of a group that have one value.
    struct Tally {
        int count = 0;
        unsigned variables =
            0;  ///< The exclusive or of their indices, which names the variable of a lone term.
    };

    [[nodiscard]] Tally& tally(ConstraintGraph::Membership member, Value value) {
        return tallies_[zero_of_group_[member.group] + value + member.offset];
    }
    void list_leaps(Var x);
    void count_clashes(Var x);
    void place_among_differences(Var x, Value value);
    void count_differences(Var x, int change);
    void remeasure(int general);
    void add_trouble(Var x, int change);

    const ConstraintGraph& graph_;
    const Domains& domains_;
    MemoryClaim claim_;
    Assignment values_;
    std::vector<bool> placed_;
    std::int64_t total_ = 0;

    std::vector<Tally> tallies_;
    std::vector<std::int64_t> zero_of_group_;  ///< Where a group's tally of the value 0 would be.
    std::vector<ViolationMeasure> measures_;
    std::vector<int> measured_;  ///< By general constraint.

    std::vector<int> trouble_;  ///< By variable: in how many places it is in conflict.
    std::vector<Var> troubled_;
    std::vector<std::size_t> place_in_troubled_;
    std::vector<Option> options_;
};

}  // namespace puzzlesat::engines
