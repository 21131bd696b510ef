#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <queue>
#include <vector>

#include "encoders/linear/linear.hpp"

namespace puzzlesat::encoders {

namespace {

/// A node of the tree of partial sums, without the list of its values.
struct SumOutline {
    double values;
    std::size_t number;
    SumRange range;
    std::int64_t step;  ///< The values are apart by multiples of it.

    /// A queue gives the one with the fewest values first.
    bool operator<(const SumOutline& other) const {
        return values != other.values ? values > other.values : number > other.number;
    }
};

/// The part of a partial sum's range in which the constraint can still hold.
SumRange useful_part(SumRange own, SumRange whole, const Linear& constraint) {
    SumRange useful = own;
    if (constraint.comparison != Comparison::not_equal)
        useful.high = std::min(own.high, constraint.bound - (whole.low - own.low));
    if (constraint.comparison == Comparison::equal)
        useful.low = std::max(own.low, constraint.bound - (whole.high - own.high));
    return useful;
}

}  // namespace

std::optional<Forecast> forecast_partial_sums(const Linear& constraint, std::int64_t most_pairs,
                                              const Domains& domains) {
    std::priority_queue<SumOutline> unused;
    SumRange whole;
    for (const WeightedTerm& term : constraint.terms) {
        const SumRange range = range_of(term, domains);
        const int values = domains.size(term.var);
        unused.push({static_cast<double>(values), unused.size(), range,
                     values == 2 ? range.high - range.low : std::abs(term.coefficient)});
        whole = {whole.low + range.low, whole.high + range.high};
    }
    if (unused.size() == 1) return Forecast{0, 1};

    const double directions = constraint.comparison == Comparison::at_most ? 1 : 2;
    Forecast size;
    double all_pairs = 0;
    for (std::size_t number = unused.size(); unused.size() > 2; ++number) {
        const SumOutline left = unused.top();
        unused.pop();
        const SumOutline right = unused.top();
        unused.pop();
        const double pairs = left.values * right.values;
        all_pairs += pairs;
        if (all_pairs > static_cast<double>(most_pairs)) return std::nullopt;

        const SumRange range{left.range.low + right.range.low, left.range.high + right.range.high};
        const SumRange useful = useful_part(range, whole, constraint);
        const std::int64_t step = std::gcd(left.step, right.step);
        const std::int64_t places = (useful.high - useful.low) / step + 1;
        const double values = std::clamp(static_cast<double>(places), 1.0, pairs);
        unused.push({values, number, range, step});
        size += {values - 1, std::max(values - 2, 0.0) + directions * (pairs - 1)};
    }
    return size + Forecast{0, directions * (unused.top().values - 1)};
}

}  // namespace puzzlesat::encoders
