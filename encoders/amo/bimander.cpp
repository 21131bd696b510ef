#include "encoders/amo/numbered_groups.hpp"

namespace puzzlesat::encoders {

void at_most_one_bimander(std::span<const Lit> literals, ClauseWriter& out) {
    at_most_one_in_numbered_groups(literals, 2, out);
}

}  // namespace puzzlesat::encoders
