#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "engines/hints.hpp"
#include "model/constraint_graph.hpp"
#include "platform/limits.hpp"

namespace puzzlesat::engines {

/// A model of AllDifferent and NotEqual constraints, as a choice among candidates.
///
/// A *candidate* is a value of an open variable. A *slot* is a value of one constraint, such as the 5 of a
/// row: at most one of its candidates may be chosen. A choice for each variable is a solution exactly if it
/// overfills no slot.
class AmoGroups {
public:
    struct Slot {
        int first_member;
        int layer;      ///< Constraints of one layer share no variable: the rows, say, or the columns.
        bool is_exact;  ///< Every solution fills it, because its constraint has no value to spare.
    };

    /// The graph may have no general constraints, and the domains must be node consistent. Throws Stopped if
    /// the deadline expires or memory runs out.
    AmoGroups(const ConstraintGraph& graph, Domains domains, const Deadline& deadline);

    /// Whether the fixed variables clash, or leave another one no value. Nothing else is filled in then.
    [[nodiscard]] bool is_hopeless() const { return is_hopeless_; }

    /// Open variables are numbered from 0, and so are their candidates, variable by variable.
    [[nodiscard]] int open_count() const { return static_cast<int>(open_.size()); }
    [[nodiscard]] Var variable(int open) const { return open_[open]; }
    [[nodiscard]] int first_candidate(int open) const { return first_candidate_[open]; }
    [[nodiscard]] int width(int open) const { return first_candidate_[open + 1] - first_candidate_[open]; }
    [[nodiscard]] int candidate_count() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] int value(int candidate) const { return values_[candidate]; }
    /// Nothing if the variable has no hint, or that value is gone.
    [[nodiscard]] std::optional<int> hinted_candidate(int open, const Hints& hints) const;

    [[nodiscard]] int slot_count() const { return static_cast<int>(slots_.size()) - 1; }
    [[nodiscard]] const Slot& slot(int index) const { return slots_[index]; }
    [[nodiscard]] int member_count() const { return static_cast<int>(members_.size()); }
    [[nodiscard]] std::span<const int> members(int index) const {
        return {members_.data() + slots_[index].first_member,
                members_.data() + slots_[index + 1].first_member};
    }
    /// The lists of successive candidates lie side by side.
    [[nodiscard]] std::span<const int> slots_of(int candidate) const { return slots_of_[candidate]; }

    /// The fixed variables' values, and any for the others.
    [[nodiscard]] const Assignment& fixed_values() const { return fixed_values_; }

    /// Counts memory that a walk is about to take as well. Throws Stopped if there is too little.
    void claim(std::uint64_t bytes);

private:
    class Layering;
    class Builder;

    bool is_hopeless_ = false;
    Assignment fixed_values_;
    std::vector<Var> open_;
    std::vector<int> first_candidate_{0};
    std::vector<int> values_;
    std::vector<Slot> slots_{{0, 0, false}};  ///< With one more, where the last one ends.
    std::vector<int> members_;
    FlatLists<int> slots_of_;
    MemoryClaim memory_;
};

}  // namespace puzzlesat::engines
