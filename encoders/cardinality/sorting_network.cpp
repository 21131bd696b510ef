#include "encoders/cardinality/cardinality.hpp"
#include "encoders/cardinality/comparator_network.hpp"

namespace puzzlesat::encoders {

void at_most_k_sorting_network(std::span<const Lit> literals, int k, ClauseWriter& out) {
    ComparatorNetwork network;
    network.forbid(network.sort(literals, {})[k], ComparatorNetwork::Gates::all, out);
}

Forecast size_of_sorting_network(int n, int /*k*/) {
    return ComparatorNetwork::comparators_for(n) * Forecast{2, 3};
}

}  // namespace puzzlesat::encoders
