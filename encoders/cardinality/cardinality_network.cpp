#include <algorithm>
#include <cmath>

#include "encoders/cardinality/cardinality.hpp"
#include "encoders/cardinality/comparator_network.hpp"

namespace puzzlesat::encoders {

/// Output k + 1 is the last of the k + 1 highest, and the first of the n - k lowest. The fewer are selected.
void at_most_k_cardinality_network(std::span<const Lit> literals, int k, ClauseWriter& out) {
    const std::size_t highest = k + 1;
    const std::size_t lowest = literals.size() - k;
    ComparatorNetwork network;
    const ComparatorNetwork::Wires selected =
        network.sort(literals, {std::min(highest, lowest), lowest < highest});
    network.forbid(lowest < highest ? selected.front() : selected.back(), ComparatorNetwork::Gates::needed,
                   out);
}

/// Blocks as long as the selection are sorted, and then merged in pairs. The last merge has one output.
Forecast size_of_cardinality_network(int n, int k) {
    const double selected = std::min(k + 1, n - k);
    if (selected == 1) return {n - 1.0, n * 1.0};  // A tree of "both".
    const double blocks = n / selected;
    const double in_a_merge = selected * (std::log2(selected) + 1.5) / 2;
    return (blocks * ComparatorNetwork::comparators_for(selected) + std::max(blocks - 2, 0.0) * in_a_merge +
            selected) *
           Forecast{2, 3};
}

}  // namespace puzzlesat::encoders
