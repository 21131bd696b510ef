#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat {

/// Gives each constraint the first layer in which none of its variables stands yet.
class Layering {
public:
    explicit Layering(int variable_count) : taken_(variable_count), next_high_(variable_count, low_layers) {}

    int place(std::span<const Term> terms) {
        std::uint64_t taken = 0;
        int high = low_layers;
        for (const Term& term : terms) {
            taken |= taken_[term.var.index];
            high = std::max(high, next_high_[term.var.index]);
        }
        const int low = std::countr_one(taken);
        for (const Term& term : terms) {
            if (low < low_layers) {
                taken_[term.var.index] |= std::uint64_t{1} << static_cast<unsigned>(low);
            } else {
                next_high_[term.var.index] = high + 1;
            }
        }
        return low < low_layers ? low : high;
    }

private:
    static constexpr int low_layers = 64;

    std::vector<std::uint64_t> taken_;
    std::vector<int> next_high_;  ///< Beyond the low layers, gaps are not filled.
};

}  // namespace puzzlesat
