#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/choices.hpp"

namespace puzzlesat::engines {

enum class Walk : std::uint8_t { min_conflicts, walksat, heat_bath, reinforce };

inline constexpr std::array<Choice<Walk>, 4> walks{{
    {Walk::min_conflicts, "min-conflicts"},
    {Walk::walksat, "walksat"},
    {Walk::heat_bath, "heat-bath"},
    {Walk::reinforce, "reinforce"},
}};

/// These take AllDifferent and NotEqual alone, and steer themselves: noise and tabu do not apply.
constexpr bool needs_amo_groups(Walk walk) {
    return walk == Walk::heat_bath || walk == Walk::reinforce;
}

struct LocalOptions {
    static constexpr double walksat_noise = 0.4;

    Walk walk = Walk::min_conflicts;
    double noise = 0.03;              ///< The chance that a step takes a random value.
    std::uint64_t tabu = 10;          ///< For how many steps a variable may not return to a value it left.
    std::uint64_t restart_after = 0;  ///< Steps with no new fewest conflicts; 0 for never.
    std::optional<std::uint64_t> max_steps = 10'000'000;  ///< For one call of the engine.
};

}  // namespace puzzlesat::engines
