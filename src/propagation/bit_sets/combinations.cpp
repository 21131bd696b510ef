#include "propagation/bit_sets/combinations.hpp"

#include <bit>
#include <numeric>

namespace puzzlesat::propagation {

namespace {

Combinations combinations_of(unsigned digits) {
    Combinations all{std::vector<std::uint16_t>((1U << digits) + Combinations::padding),
                     std::vector<int>((Combinations::largest + 1) * Combinations::sums + 1)};
    std::vector<int> keys(1U << digits);
    for (unsigned set = 1; set < keys.size(); ++set)
        keys[set] = keys[set & (set - 1)] + Combinations::sums + std::countr_zero(set) + 1;
    for (const int key : keys) ++all.starts[key];
    std::partial_sum(all.starts.begin(), all.starts.end(), all.starts.begin());
    for (unsigned set = 0; set < keys.size(); ++set)
        all.sets[--all.starts[keys[set]]] = static_cast<std::uint16_t>(set);
    return all;
}

}  // namespace

const Combinations& Combinations::up_to(int digit) {
    if (digit <= 9) {
        static const Combinations few = combinations_of(9);
        return few;
    }
    static const Combinations many = combinations_of(largest);
    return many;
}

}  // namespace puzzlesat::propagation
