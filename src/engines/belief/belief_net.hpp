#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "engines/local/amo_groups.hpp"

namespace puzzlesat::engines {

/// The messages of reinforced belief propagation, laid out for vector instructions.
///
/// Each variable and each slot is a *group* of candidates. A candidate has odds: its own field, divided by a
/// divisor from each of its groups. A group's divisor is the summed odds that its members would have without
/// it, less the share `stiffness` of the candidate's own. Belief propagation takes off all of its own, and on
/// a grid, whose short loops it ignores, that makes it oscillate.
///
/// Groups of one layer and about one size stand side by side in a block, a lane for each, with a row for each
/// member. A row fetches its odds from where the previous layer left them, so nothing is scattered.
class BeliefNet {
public:
    static constexpr int lanes = 8;

    struct Tuning {
        float stiffness;
        /// A candidate's field becomes its probability to this power, which drives it towards 0 or 1.
        float reinforcement;
    };

    /// The problem must outlive the net. Throws Stopped if the deadline expires or memory runs out.
    BeliefNet(AmoGroups& problem, Random& random, const Deadline& deadline);

    /// Makes all candidates equally likely. Only the first call can take so long that the deadline stops it.
    void reset(const Deadline& deadline = {});
    /// Makes one the likeliest of its variable, right after `reset`.
    void favour(int open, int candidate);

    /// Updates every message once. `dice` picks the noise on the fields.
    void sweep(Tuning tuning, std::uint32_t dice);

    /// After a sweep: a variable's likeliest candidate, and the mean probability of those.
    [[nodiscard]] int favourite(int open) const {
        return problem_.first_candidate(open) + ranks_[lane_of_[open]];
    }
    [[nodiscard]] double certainty() const;

    /// What a group adds to its divisors, as a share of its sum. It keeps them above 0.
    static constexpr float slack = 0.005F;

private:
    struct Block {
        int first_row;
        int rows;
        float odds_of_none;  ///< 1 for slots that may stay empty.
    };
    class Builder;
    template <int Width>
    class Kernel;

    const AmoGroups& problem_;
    std::vector<Block> variable_blocks_;
    std::vector<Block> slot_blocks_;
    std::vector<int> lane_of_;  ///< For each open variable: its block times `lanes`, plus its lane.

    // With `lanes` entries for each row. Row 0 is what padding fetches: odds of 0.
    std::vector<std::uint32_t> sources_;
    std::vector<float> odds_;
    std::vector<float> divisors_;
    std::vector<float> fields_;  ///< For the rows of variables.

    // For each lane of a variable.
    std::vector<std::int32_t> ranks_;
    std::vector<float> peaks_;

    static constexpr std::uint32_t noise_rows = 256;
    std::array<float, std::size_t{noise_rows} * lanes> noise_{};
};

}  // namespace puzzlesat::engines
