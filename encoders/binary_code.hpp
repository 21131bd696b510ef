#pragma once

#include <bit>
#include <cstddef>
#include <limits>

#include "encoders/literal.hpp"

namespace puzzlesat::encoders {

/// The bits needed to number `count` things from 0.
constexpr int bits_to_number(std::size_t count) {
    return count <= 1 ? 0 : std::numeric_limits<std::size_t>::digits - std::countl_zero(count - 1);
}

/// The literal that is true if `bit`, at `position` in a binary number, agrees with `code`.
constexpr Lit agrees_with(Lit bit, std::size_t position, std::size_t code) {
    return ((code >> position) & 1U) != 0 ? bit : ~bit;
}

}  // namespace puzzlesat::encoders
