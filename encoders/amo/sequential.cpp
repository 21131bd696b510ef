#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat::encoders {

void at_most_one_sequential(std::span<const Lit> literals, ClauseWriter& out) {
    Lit earlier = Lit::constant(false);  // Some literal before the current one is true.
    for (std::size_t i = 0; i < literals.size(); ++i) {
        out.add({~literals[i], ~earlier});
        if (i + 1 == literals.size()) break;
        const Lit so_far = out.new_literal();
        out.add({~literals[i], so_far});
        out.add({~earlier, so_far});
        earlier = so_far;
    }
}

}  // namespace puzzlesat::encoders
