#include "encoders/at_most_k.hpp"

#include <algorithm>
#include <vector>

namespace puzzlesat::encoders {

void at_most_k(std::span<const Lit> literals, int k, ClauseWriter& out) {
    if (k < 0) {
        out.add({});
        return;
    }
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

}  // namespace puzzlesat::encoders
