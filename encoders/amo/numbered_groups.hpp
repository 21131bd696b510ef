#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "encoders/amo/at_most_one.hpp"
#include "encoders/binary_code.hpp"

namespace puzzlesat::encoders {

/// Cuts the literals into groups with at most one true in each. A true literal spells its group's number
/// on new bits, so two groups cannot both have one.
inline void at_most_one_in_numbered_groups(std::span<const Lit> literals, std::size_t group_size,
                                           ClauseWriter& out) {
    const std::size_t group_count = (literals.size() + group_size - 1) / group_size;
    const std::vector<Lit> bits = out.new_literals(bits_to_number(group_count));
    for (std::size_t number = 0; number < group_count; ++number) {
        const std::size_t start = number * group_size;
        const auto group = literals.subspan(start, std::min(group_size, literals.size() - start));
        at_most_one_pairwise(group, out);
        for (const Lit member : group) {
            for (std::size_t b = 0; b < bits.size(); ++b) out.add({~member, agrees_with(bits[b], b, number)});
        }
    }
}

}  // namespace puzzlesat::encoders
