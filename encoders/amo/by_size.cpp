#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat {

void at_most_one_by_size(std::span<const Lit> literals, ClauseWriter& out) {
    constexpr std::size_t largest_pairwise = 16;
    if (literals.size() <= largest_pairwise) {
        at_most_one_pairwise(literals, out);
    } else {
        at_most_one_commander(literals, out);
    }
}

}  // namespace puzzlesat
