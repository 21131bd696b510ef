#include "base/choices.hpp"
#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat::encoders {

namespace {

const AmoRow& fastest_for(double size) {
    constexpr double largest_pairwise = 16;
    return row_of(amo_encodings, size <= largest_pairwise ? AmoEncoding::pairwise : AmoEncoding::commander);
}

}  // namespace

void at_most_one_by_size(std::span<const Lit> literals, ClauseWriter& out) {
    fastest_for(static_cast<double>(literals.size())).encode(literals, out);
}

Forecast size_of_at_most_one_by_size(double n) {
    return fastest_for(n).size(n);
}

}  // namespace puzzlesat::encoders
