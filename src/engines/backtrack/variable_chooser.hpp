#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "engines/backtrack/degrees.hpp"
#include "engines/backtrack/options.hpp"
#include "engines/backtrack/score_tree.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::engines {

/// Picks the variable to branch on. The `leading` variables all go before the others. Ties go to the earliest
/// variable, until `shuffle_ties`.
class VariableChooser {
public:
    /// Up to so many open variables, looking at them all is quicker than keeping them in order.
    static constexpr std::size_t usually_scanned = 4096;

    /// The propagator must outlive the chooser. `most_scanned` changes no choice.
    VariableChooser(VarOrder order, const Propagator& propagator, std::span<const Var> leading,
                    std::size_t most_scanned = usually_scanned);

    /// Nothing if all are assigned. `previous` is the variable of the last assignment on this branch.
    [[nodiscard]] std::optional<Var> choose(std::optional<Var> previous);

    [[nodiscard]] bool is_leading(Var x) const { return rank_[x.index] < leading_count_; }

    /// Learns from the dead end that the propagator has just met.
    void note_dead_end();

    /// Must follow each `undo` of the propagator that goes back beyond the last choice.
    void note_undo();

    /// So that a restart takes another path. The static order has no ties.
    void shuffle_ties(Random& random);

private:
    /// The open variables by score, as of the last choice, with what is needed to catch up.
    struct Ranking {
        ScoreTree leading;
        ScoreTree others;
        std::vector<Var> changed = {};    ///< The variable of each change on the trail.
        std::vector<Var> assigned = {};   ///< In the order of assignment.
        Propagator::Mark unchanged = {};  ///< Up to here those two still hold.
        std::vector<Var> stale = {};      ///< Their weight, degree or place is new.
        std::optional<Degrees> degrees =
            {};  ///< With those in `assigned` closed, if the order asks for them.
    };

    [[nodiscard]] double tightness(Var x) const;
    [[nodiscard]] std::optional<Var> tightest();
    void catch_up();
    void rank_anew(Var x);
    void rank_all_anew();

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
    std::optional<Ranking> ranking_;
};

}  // namespace puzzlesat::engines
