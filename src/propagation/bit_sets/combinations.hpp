#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::propagation {

/// The sets of digits from 1 on, in the order of their size and then of their sum.
struct Combinations {
    static constexpr int largest = 16;
    static constexpr int sums = largest * (largest + 1) / 2 + 2;
    /// So many sets can be read past the last.
    static constexpr int padding = 8;

    std::vector<std::uint16_t> sets;
    std::vector<int> starts;

    /// Those with this many digits and a sum within the bounds.
    [[nodiscard]] std::span<const std::uint16_t> with(int count, int low, int high) const {
        const int first = starts[count * sums + std::clamp(low, 0, sums - 1)];
        return std::span(sets).subspan(
            first, std::max(starts[count * sums + std::clamp(high + 1, 0, sums - 1)] - first, 0));
    }

    /// Of all digits up to that one, and perhaps some more.
    static const Combinations& up_to(int digit);
};

}  // namespace puzzlesat::propagation
