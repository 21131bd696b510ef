#pragma once

#include <array>
#include <cstdint>

#include "base/choices.hpp"

namespace puzzlesat::propagation {

/// What follows from giving a variable a value.
enum class Inference : std::uint8_t {
    none,  ///< It is checked against the variables that have been assigned.
    fc,    ///< Forward checking: it also prunes their neighbours, and that sets off nothing further.
    ac3,   ///< Arc consistency, with AllDifferent taken pair by pair.
    gac,   ///< Arc consistency, with AllDifferent taken whole.
};

inline constexpr std::array<Choice<Inference>, 4> inferences{{
    {Inference::none, "none"},
    {Inference::fc, "fc"},
    {Inference::ac3, "ac3"},
    {Inference::gac, "gac"},
}};

/// What a propagator applies. Any combination is valid.
struct Techniques {
    Inference inference = Inference::ac3;
    bool hidden_singles = false;
    bool naked_pairs = false;

    /// With `ac3`: what several AllDifferent say about the same two variables is one constraint, as a
    /// textbook has one for each two rows of queens.
    bool joint_pairs = false;

    /// Whether every change is followed up, so that a variable with one value left counts as assigned.
    [[nodiscard]] bool maintains_consistency() const { return inference >= Inference::ac3; }
};

}  // namespace puzzlesat::propagation
