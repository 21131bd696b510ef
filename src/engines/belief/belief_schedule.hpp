#pragma once

#include <cstdint>

#include "engines/belief/belief_net.hpp"
#include "engines/luby.hpp"

namespace puzzlesat::engines {

/// The stiffness at which the other options of a settled choice keep the probability `doubt` together.
float stiffness_for(const AmoGroups& problem, double doubt, double reinforcement);

/// Steers a BeliefNet. The search happens while nearly all choices are all but certain, and the doubt gathers
/// round the few conflicts left and moves them about.
///
/// The lanes range from calm to restless. A calm one suits a puzzle with many solutions, and a restless one a
/// puzzle with few. The constants were measured on generated Sudoku from 16x16 to 100x100 and on Latin
/// squares, and the speed is much the same over a wide range round each.
class BeliefSchedule {
public:
    explicit BeliefSchedule(const AmoGroups& problem);

    [[nodiscard]] const BeliefNet::Tuning& tuning() const { return tuning_; }

    /// After so many more sweeps. It starts some lanes afresh now and then, which is what solves a small
    /// puzzle.
    void advance(int sweeps, const BeliefNet::Outlook& outlook, BeliefNet& net);

private:
    float least_reinforcement_;
    BeliefNet::Tuning tuning_{};
    LubySequence lives_;
    std::uint64_t age_ = 0;  ///< Of the lanes that are started afresh, in sweeps.
};

}  // namespace puzzlesat::engines
