#include <algorithm>
#include <vector>

#include "encoders/cardinality/cardinality.hpp"

namespace puzzlesat::encoders {

void at_most_k_sequential(std::span<const Lit> literals, int k, ClauseWriter& out) {
    // reached[j]: at least j of the literals so far are true.
    std::vector<Lit> reached(k + 2, Lit::constant(false));
    reached[0] = Lit::constant(true);

    const int n = static_cast<int>(literals.size());
    for (int i = 0; i < n; ++i) {
        // A count below `lowest` stays within k even if every later literal is true.
        const int lowest = std::max(1, k + 1 - (n - 1 - i));
        for (int j = std::min(i + 1, k + 1); j >= lowest; --j) {
            const Lit now = j == k + 1 ? Lit::constant(false) : out.new_literal();
            out.add({~reached[j], now});                    // A count never falls,
            out.add({~literals[i], ~reached[j - 1], now});  // and a true literal raises it.
            reached[j] = now;
        }
    }
}

Forecast size_of_sequential(int n, int k) {
    const double counts = static_cast<double>(k) * (n - k);
    return {counts, 2 * counts + n - 2.0 * k};
}

}  // namespace puzzlesat::encoders
