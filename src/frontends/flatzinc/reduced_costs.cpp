#include "frontends/flatzinc/reduced_costs.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

namespace puzzlesat::frontends::flatzinc {

namespace {

using CostMatrix = std::vector<std::vector<Value>>;

/// A price for each column, such that the rows' cheapest costs less those prices add up, with the prices, to
/// the cost of the best assignment. It is the Hungarian method, by shortest augmenting paths.
class ColumnPricer {
public:
    explicit ColumnPricer(const CostMatrix& costs)
        : costs_(costs),
          size_(static_cast<int>(costs.size())),
          row_prices_(size_),
          prices_(size_ + 1),
          row_at_(size_ + 1, -1) {}

    std::vector<Value> prices() && {
        for (int row = 0; row < size_; ++row) assign(row);
        prices_.pop_back();
        return std::move(prices_);
    }

private:
    /// The path starts from a spare column, the last.
    void assign(int new_row) {
        std::vector<Value> distances(size_, largest_value);
        std::vector<int> before(size_);
        std::vector<bool> is_reached(size_ + 1);
        int column = size_;
        for (row_at_[column] = new_row; row_at_[column] >= 0;) {
            is_reached[column] = true;
            const int row = row_at_[column];
            int nearest = -1;
            for (int other = 0; other < size_; ++other) {
                if (is_reached[other]) continue;
                const Value distance = costs_[row][other] - row_prices_[row] - prices_[other];
                if (distance < distances[other])
                    std::tie(distances[other], before[other]) = std::pair(distance, column);
                if (nearest < 0 || distances[other] < distances[nearest]) nearest = other;
            }
            const Value step = distances[nearest];
            for (int other = 0; other <= size_; ++other) {
                (is_reached[other] ? prices_[other] : distances[other]) -= step;
                if (is_reached[other]) row_prices_[row_at_[other]] += step;
            }
            column = nearest;
        }
        for (; column != size_; column = before[column]) row_at_[column] = row_at_[before[column]];
    }

    const CostMatrix& costs_;
    int size_;
    std::vector<Value> row_prices_;
    std::vector<Value> prices_;
    std::vector<int> row_at_;
};

/// A new variable for the row's cost less the price, from 0 up. What is taken off for that leaves the
/// bound.
std::optional<Term> reduced_cost(Poster& poster, Term x, Value first, std::span<const Value> costs,
                                 std::span<const Value> prices, Int128& bound) {
    std::map<Value, std::vector<Condition>> choices;
    for (Value column = 0; column < std::ssize(costs); ++column) {
        if (costs[column] != CostedPermutation::no_such_choice)
            choices[costs[column] - prices[column]].push_back(that(x, Relation::equal, first + column));
    }
    if (choices.empty()) return std::nullopt;
    const Value least = choices.begin()->first;
    bound -= least;
    std::vector<Value> values;
    values.reserve(choices.size());
    for (const auto& [cost, conditions] : choices) values.push_back(cost - least);
    const Term reduced = poster.new_variable(IntegerSet(std::move(values)));
    for (auto& [cost, conditions] : choices) {
        const Condition has_it = that(reduced, Relation::equal, cost - least);
        for (const Condition& choice : conditions) poster.clause({negation(choice), has_it});
        conditions.push_back(negation(has_it));
        poster.clause(std::move(conditions));
    }
    return reduced;
}

}  // namespace

void post_reduced_costs(Poster& poster, const CostedPermutation& permutation,
                        std::vector<Poster::Scaled> rest, Comparison comparison) {
    const auto& [terms, first, costs] = permutation;
    const std::vector<Value> prices = ColumnPricer(costs).prices();
    if (std::ranges::any_of(
            prices, [](Value price) { return std::abs(price) > 4 * CostedPermutation::largest_cost; }))
        return;
    Int128 bound = -std::reduce(prices.begin(), prices.end());
    for (std::size_t row = 0; row < terms.size(); ++row) {
        const std::optional<Term> reduced =
            reduced_cost(poster, terms[row], first, costs[row], prices, bound);
        if (!reduced) return;
        rest.push_back({1, *reduced});
    }
    poster.linear(rest, comparison, bound, poster.always());
}

}  // namespace puzzlesat::frontends::flatzinc
