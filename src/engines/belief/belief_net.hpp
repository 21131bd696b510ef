#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "base/random.hpp"
#include "engines/belief/factor_graph.hpp"
#include "platform/instruction_set.hpp"

namespace puzzlesat::engines {

/// The messages of reinforced belief propagation, for several independent searches at once. Each has a *lane*
/// of the processor's vectors.
///
/// Each edge holds the odds that its choice fills its factor, and a factor holds the sum of those. An
/// option's weight is its own field, divided by a divisor from each of its edges: that sum, less the share
/// `stiffness` of the edge's own odds. Belief propagation proper takes off all of them. With less, a factor
/// remembers how much it was fought over, and that drives the search out of local minima.
class BeliefNet {
public:
    static constexpr int lanes = 8;

    template <class Number>
    struct alignas(lanes * sizeof(Number)) Lanes : std::array<Number, lanes> {};

    struct Tuning {
        Lanes<float> stiffness;
        /// An option's field becomes its probability to this power, which drives it towards 0 or 1.
        Lanes<float> reinforcement;
    };

    /// How the likeliest options of all choices fit together.
    struct Outlook {
        Lanes<std::int32_t> conflicts;
        Lanes<float> certainty;  ///< Their mean probability.
    };

    /// Throws Stopped if the deadline expires or memory runs out.
    BeliefNet(AmoGroups& problem, const Deadline& deadline,
              InstructionSet instructions = best_instruction_set());

    /// From now on each update scales the fields by up to an eighth either way. That breaks ties, and shakes
    /// loose a lone conflict.
    void add_noise(Random& random);

    /// Makes all options equally likely, in all lanes or in one.
    void reset(const Deadline& deadline);
    void reset_lane(int lane);
    /// Makes these candidates, in rising order, the likeliest of their choices. Call it right after `reset`.
    void favour(std::span<const int> candidates);

    /// Updates the choices from `begin` to before `end`. Round after round, each must have its turn.
    void update(int begin, int end, const Tuning& tuning, bool notes_favourites);
    /// After a round that noted its favourites. It also clears the rounding errors from the sums.
    Outlook take_stock();
    [[nodiscard]] int favourite(int choice, int lane) const;
    /// Of each candidate, as a mean over the lanes. They must all have had this reinforcement, which is above
    /// 0.
    [[nodiscard]] std::vector<float> probabilities(float reinforcement) const;

    /// What a factor adds to its divisors, as a share of its sum. It keeps them above 0.
    static constexpr float slack = 0.005F;

private:
    template <int Width>
    class Kernel;

    struct Update {
        int begin;
        int end;
        const Tuning* tuning;
        bool notes_favourites;
    };

    struct EdgeNote {
        Lanes<float> divisor;
        Lanes<float> logarithm;  ///< Of the divisor.
        Lanes<float> probability;
    };

    /// Logarithms are in the units of a float's bits.
    static constexpr float log_of_two = 1 << 23;
    static constexpr std::int32_t about_one = 0x3f7a0000;  ///< The bits whose logarithm is taken for 0.

    FactorGraph graph_;
    InstructionSet instructions_;
    std::vector<Lanes<float>> odds_;    ///< Of each edge.
    std::vector<Lanes<float>> sums_;    ///< Of each factor.
    std::vector<Lanes<float>> fields_;  ///< Of each option, as logarithms.

    // Noted for `take_stock`.
    std::vector<Lanes<std::int32_t>> favourites_;  ///< Of each choice, as a rank among its options.
    std::vector<Lanes<std::int32_t>> loads_;       ///< The favourites in each factor.
    Lanes<float> certainty_{};
    std::vector<Lanes<float>> fresh_sums_;

    // For the choice that is being updated.
    std::vector<EdgeNote> edge_notes_;
    std::vector<Lanes<float>> weights_;

    static constexpr std::uint32_t noise_rows = 128;
    std::array<Lanes<float>, noise_rows> noise_{};
    std::uint32_t dice_ = 0;
};

}  // namespace puzzlesat::engines
