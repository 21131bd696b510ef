#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/choices.hpp"
#include "base/deadline.hpp"
#include "model/model.hpp"
#include "platform/executor.hpp"

namespace puzzlesat::propagation {

/// Each level does all that the one before it does.
enum class PresolveLevel : std::uint8_t {
    none,
    singles,  ///< Naked and hidden singles, and the filters of the other constraints.
    gac,      ///< Matching-based filtering of AllDifferent.
    probe,    ///< Where two values are left, one that singles refute is removed.
};

inline constexpr std::array<Choice<PresolveLevel>, 4> presolve_levels{{
    {PresolveLevel::none, "none"},
    {PresolveLevel::singles, "singles"},
    {PresolveLevel::gac, "gac"},
    {PresolveLevel::probe, "probe"},
}};

/// The model's domains without values that the level proves to be in no solution, or nothing if it proves
/// that there is none. No solution is lost. Above `none`, domains that are all fixed are a solution.
/// Throws Stopped when the deadline expires.
std::optional<Domains> presolve(const Model& model, PresolveLevel level, const Resources& resources);

}  // namespace puzzlesat::propagation
