#include "encoders/amo/numbered_groups.hpp"

namespace puzzlesat::encoders {

void at_most_one_binary(std::span<const Lit> literals, ClauseWriter& out) {
    at_most_one_in_numbered_groups(literals, 1, out);
}

}  // namespace puzzlesat::encoders
