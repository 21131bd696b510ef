#pragma once

#include <map>
#include <optional>

#include "base/flat_lists.hpp"
#include "encoders/linear/sum.hpp"

namespace puzzlesat::encoders {

/// Which values of two-valued variables exclude each other, by the model's constraints that have no guard:
/// sums that say "at most one", binary clauses, and clauses by which each implies another value of one
/// integer.
class AmoIndex {
public:
    /// The domains must outlive it.
    AmoIndex(const Model& model, const Domains& domains);

    /// Moves terms that exclude each other into one ladder for each group.
    void gather_groups(Sum& sum, LiteralStore& store, ClauseWriter& out) const;

private:
    /// Twice the variable's index, plus 1 for its higher value.
    using Member = int;
    struct Group {
        std::vector<Member> members;
        bool is_exact = false;  ///< One of them holds.
    };

    [[nodiscard]] std::optional<Member> member_where(const Condition& condition) const;
    [[nodiscard]] Condition condition_of(Member member) const;
    void add_sum(const Linear& constraint);
    /// No variable is in two of them.
    [[nodiscard]] std::vector<Group> groups_among(const std::map<Var, std::int64_t>& coefficients) const;

    const Domains& domains_;
    std::vector<Group> groups_;
    FlatLists<int> groups_of_;  ///< By member.
};

}  // namespace puzzlesat::encoders
