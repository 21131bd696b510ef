#pragma once

#include <cstdint>

#include "layers.hpp"

namespace puzzlesat::model {

/// A limit, an interrupt or an incomplete search that gives up is `unknown`.
enum class Verdict : std::uint8_t { solved, unsatisfiable, unknown };

}  // namespace puzzlesat::model
