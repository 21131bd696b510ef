#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "encoders/literal.hpp"
#include "model/model.hpp"

namespace puzzlesat::encoders {

/// Spots a clause that an earlier constraint has already emitted, as a row and a box both do for the
/// cells they share.
///
/// It keeps no copy of the formula. Two constraints can make the same clause only from the literals of
/// model variables that both mention, so only clauses inside such an overlap are remembered.
class RepeatFilter {
public:
    explicit RepeatFilter(const Model& model) : occurrences_(model) {}

    /// Records that the `count` Boolean variables from `first` on are a view of `owner`.
    void set_owner(int first, int count, Var owner);

    /// `clause` must be sorted by variable.
    bool is_repeat(std::span<const Lit> clause) { return lies_in_overlap(clause) && !remember(clause); }

private:
    static constexpr int no_owner = -1;

    [[nodiscard]] bool lies_in_overlap(std::span<const Lit> clause);
    [[nodiscard]] bool share_constraints(Var x, Var y) const;

    /// False if the clause was there already.
    bool remember(std::span<const Lit> clause);
    [[nodiscard]] std::span<const Lit> stored_at(std::size_t position) const;
    std::size_t& slot_for(std::span<const Lit> clause);

    Occurrences occurrences_;
    std::vector<int> owners_;
    std::pair<int, int> last_owners_{no_owner, no_owner};  ///< A difference writes many clauses on one pair.
    bool last_owners_overlap_ = false;

    // An open-addressing hash set. Unlike a node-based one it is freed at once, which time limits need.
    std::vector<Lit> arena_{Lit(0)};  ///< Clauses, each ended by 0.
    std::vector<std::size_t> slots_;  ///< Positions in the arena; 0 marks a free slot.
    std::size_t stored_ = 0;
};

}  // namespace puzzlesat::encoders
