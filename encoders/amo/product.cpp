#include <vector>

#include "encoders/amo/at_most_one.hpp"

namespace puzzlesat::encoders {

void at_most_one_product(std::span<const Lit> literals, ClauseWriter& out) {
    constexpr std::size_t too_few_for_a_grid = 4;
    if (literals.size() <= too_few_for_a_grid) {
        at_most_one_pairwise(literals, out);
        return;
    }

    std::size_t width = 1;
    while (width * width < literals.size()) ++width;
    const std::vector<Lit> rows = out.new_literals((literals.size() + width - 1) / width);
    const std::vector<Lit> columns = out.new_literals(width);

    // A true literal lights its row and its column, and two literals differ in one of them.
    for (std::size_t i = 0; i < literals.size(); ++i) {
        out.add({~literals[i], rows[i / width]});
        out.add({~literals[i], columns[i % width]});
    }
    at_most_one_product(rows, out);
    at_most_one_product(columns, out);
}

}  // namespace puzzlesat::encoders
