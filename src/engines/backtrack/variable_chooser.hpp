#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engines/backtrack/options.hpp"
#include "propagation/propagator.hpp"
#include "support/random.hpp"

namespace puzzlesat {

/// Picks the variable to branch on. The `leading` variables all go before the others. Ties go to the earliest
/// variable, until `shuffle_ties`.
class VariableChooser {
public:
    /// The propagator must outlive the chooser.
    VariableChooser(VarOrder order, const Propagator& propagator, std::span<const Var> leading);

    /// Nothing if all are assigned. `previous` is the variable of the last assignment on this branch.
    [[nodiscard]] std::optional<Var> choose(std::optional<Var> previous);

    [[nodiscard]] bool is_leading(Var x) const { return rank_[x.index] < leading_count_; }

    /// Learns from the dead end that the propagator has just met.
    void note_dead_end();

    /// So that a restart takes another path. The static order has no ties.
    void shuffle_ties(Random& random);

private:
    template <class Score>
    [[nodiscard]] std::optional<Var> lowest(Score score) const;

    void count_open_terms();
    [[nodiscard]] int degree(Var x) const;

    VarOrder order_;
    const Propagator& propagator_;
    std::vector<Var> sequence_;  ///< The leading variables, then the others.
    std::vector<int> rank_;      ///< Each variable's place in the sequence.
    int leading_count_ = 0;
    std::vector<int> open_terms_;  ///< By group.
    std::vector<double> weights_;  ///< By variable.
    double blame_ = 1;             ///< What the next dead end adds to the weights.
};

}  // namespace puzzlesat
