#pragma once

#include <cstdint>
#include <limits>

#include "engines/belief/belief_net.hpp"

namespace puzzlesat::engines {

/// Steers a BeliefNet. The search happens while nearly all variables are all but certain, and the doubt
/// gathers round the few conflicts left and moves them about.
///
/// One number, the *calm*, trades stiffness for reinforcement so that this state lasts. With little calm the
/// conflicts multiply, and with much they freeze. The schedule looks for the least calm at which the search
/// still comes back close to its fewest conflicts. The constants were measured on Sudoku from 36x36 to 81x81
/// and on Latin squares, and the speed is much the same over a wide range round each.
class BeliefSchedule {
public:
    explicit BeliefSchedule(const AmoGroups& problem);

    /// For the next sweep, given the latest that is known of the net.
    BeliefNet::Tuning next(double certainty, std::int64_t conflicts);

    /// Whether the search has long stayed put under the least calm, so that only a fresh start will move it.
    [[nodiscard]] bool is_stuck() const { return stuck_cycles_ >= 4; }

private:
    void end_cycle();

    double log_factor_;  ///< Of `1 - stiffness` at calm 0.
    double calm_ = -0.1;
    double boost_ = 0;  ///< Extra reinforcement, because beliefs take more to form than to keep.
    int sweeps_ = 0;    ///< In this cycle.
    int stuck_cycles_ = 0;
    std::int64_t fewest_in_cycle_ = std::numeric_limits<std::int64_t>::max();
    std::int64_t fewest_ever_ = std::numeric_limits<std::int64_t>::max();
};

}  // namespace puzzlesat::engines
