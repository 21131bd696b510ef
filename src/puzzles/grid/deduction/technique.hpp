#pragma once

#include <array>
#include <cstdint>

#include "base/choices.hpp"

namespace puzzlesat {

/// What a person does to solve a grid, the easiest first. The hardest that a puzzle needs is its grade.
enum class Technique : std::uint8_t {
    none,
    lone_single,
    hidden_single,
    locked_candidates,
    naked_pair,
    hidden_pair,
    naked_triple,
    hidden_triple,
    x_wing,
    guess,
};

inline constexpr std::array<Choice<Technique>, 10> technique_names{{
    {Technique::none, "none"},
    {Technique::lone_single, "lone-single"},
    {Technique::hidden_single, "hidden-single"},
    {Technique::locked_candidates, "locked-candidates"},
    {Technique::naked_pair, "naked-pair"},
    {Technique::hidden_pair, "hidden-pair"},
    {Technique::naked_triple, "naked-triple"},
    {Technique::hidden_triple, "hidden-triple"},
    {Technique::x_wing, "x-wing"},
    {Technique::guess, "guess"},
}};

}  // namespace puzzlesat
