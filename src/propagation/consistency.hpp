#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/choices.hpp"
#include "base/deadline.hpp"
#include "model/model.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::propagation {

/// Each level includes the one before it. AllDifferent is taken pair by pair.
enum class Consistency : std::uint8_t { node, arc, path };

inline constexpr std::array<Choice<Consistency>, 3> consistencies{{
    {Consistency::node, "node"},
    {Consistency::arc, "arc"},
    {Consistency::path, "path"},
}};

/// A model with the same solutions as before: over these domains, and with these further constraints.
struct Tightened {
    std::optional<Domains> domains;  ///< Nothing if there is no solution.
    std::vector<Table> relations;    ///< The whole relation of each pair that path consistency tightened.
    std::uint64_t revisions = 0;
    std::uint64_t pruned = 0;  ///< Beyond node consistency.
};

/// For `arc` and `path`; every search begins with node consistency anyway.
/// Throws Refusal if the tables of path consistency would not fit, and Stopped when the deadline expires.
Tightened establish(Consistency level, const Model& model, Domains domains, const Deadline& deadline);

/// Strong path consistency: any two compatible values extend to every third variable.
///
/// The relation between two open variables is what their constraints allow where no other open variable takes
/// part, with AllDifferent taken pair by pair. The propagator must be at its fixpoint, and is left there.
Tightened make_path_consistent(Propagator& propagator, const Deadline& deadline);

}  // namespace puzzlesat::propagation
