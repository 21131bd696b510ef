#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat::encoders {

void at_most_one_pairwise(std::span<const Lit> literals, ClauseWriter& out) {
    for (std::size_t j = 1; j < literals.size(); ++j) {
        for (std::size_t i = 0; i < j; ++i) out.add({~literals[i], ~literals[j]});
    }
}

}  // namespace puzzlesat::encoders
