#include <algorithm>
#include <vector>

#include "encoders/cardinality/cardinality.hpp"

namespace puzzlesat::encoders {

namespace {

/// The counts of `part` of the n literals that matter. A lower one stays within k whatever the others are.
ValueRange counts_that_matter(int part, int n, int k) {
    return {std::max(0, k + 1 - (n - part)), std::min(part, k)};
}

/// Element j says that at least j are true. Those below the counts that matter are constant.
std::vector<Lit> count_in_unary(std::span<const Lit> literals, int n, int k, ClauseWriter& out) {
    const int size = static_cast<int>(literals.size());
    if (size == 1) return {Lit::constant(true), literals[0]};
    const std::vector<Lit> left = count_in_unary(literals.first(size / 2), n, k, out);
    const std::vector<Lit> right = count_in_unary(literals.subspan(size / 2), n, k, out);

    const ValueRange own = counts_that_matter(size, n, k);
    std::vector<Lit> sum(own.high + 1, Lit::constant(true));
    for (int j = std::max(own.low, 1); j <= own.high; ++j) sum[j] = out.new_literal();

    const ValueRange of_left = counts_that_matter(size / 2, n, k);
    const int most_right = static_cast<int>(right.size()) - 1;
    for (int a = of_left.low; a <= of_left.high; ++a) {
        for (int b = std::max(own.low - a, 0); b <= std::min(most_right, k + 1 - a); ++b)
            out.add({~left[a], ~right[b], a + b > k ? Lit::constant(false) : sum[a + b]});
    }
    return sum;
}

Forecast size_of_subtree(int size, int n, int k) {
    if (size == 1) return {};
    const ValueRange own = counts_that_matter(size, n, k);
    const ValueRange of_left = counts_that_matter(size / 2, n, k);
    Forecast total{std::max(own.high + 1.0 - std::max(own.low, 1), 0.0), 0};
    for (int a = of_left.low; a <= of_left.high; ++a)
        total.clauses += std::max(
            std::min({size - size / 2, k, k + 1 - a}) + 1 - std::max(std::max(own.low, 1) - a, 0), 0);
    return total + size_of_subtree(size / 2, n, k) + size_of_subtree(size - size / 2, n, k);
}

}  // namespace

void at_most_k_totalizer(std::span<const Lit> literals, int k, ClauseWriter& out) {
    count_in_unary(literals, static_cast<int>(literals.size()), k, out);
}

Forecast size_of_totalizer(int n, int k) {
    return size_of_subtree(n, n, k);
}

}  // namespace puzzlesat::encoders
