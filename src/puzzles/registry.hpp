#pragma once

#include <span>
#include <string_view>

#include "puzzles/kind.hpp"

namespace puzzlesat {

/// Every kind. The first is taken when none is named.
std::span<const Kind> all_kinds();

/// The kind of this name, or null.
const Kind* find_kind(std::string_view name);

}  // namespace puzzlesat
