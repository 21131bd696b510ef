#pragma once

#include <optional>
#include <span>
#include <string>

#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The first domain or constraint that these values of all variables break. It works from the definitions of
/// the builtins, and shares nothing with the translation.
std::optional<std::string> broken_constraint(const Program& program, std::span<const Integer> values);

}  // namespace puzzlesat::frontends::flatzinc
