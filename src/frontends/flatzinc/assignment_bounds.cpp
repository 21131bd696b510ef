#include <algorithm>
#include <map>
#include <numeric>
#include <tuple>

#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using CostMatrix = std::vector<std::vector<Value>>;

constexpr std::size_t most_assigned = 200;
constexpr Value largest_cost = 1 << 24;
constexpr Value no_such_choice = Value{1} << 40U;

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

class AssignmentBounds {
public:
    AssignmentBounds(Poster& poster, const Program& program) : poster_(poster), program_(program) {}

    void post() {
        for (const Call& call : program_.calls) note(call);
        if (permutations_.empty() || lookups_.empty()) return;
        for (const Call& call : program_.calls) {
            const std::optional<Sum> sum = call.truth ? std::nullopt : sum_of(call);
            if (!sum || sum->comparison == Comparison::not_equal || sum->addends.size() < 5) continue;
            std::map<int, std::size_t> looked_up;  // By permutation.
            for (const Sum::Addend& addend : sum->addends) {
                const Call* lookup = lookup_of(addend.operand);
                const auto place =
                    lookup != nullptr ? places_.find(poster_.term(lookup->operand(0)).var) : places_.end();
                if (place != places_.end()) ++looked_up[place->second.permutation];
            }
            for (const auto& [permutation, count] : looked_up) {
                if (2 * count > permutations_[permutation].terms.size()) restate(*sum, permutation);
            }
        }
    }

private:
    struct Permutation {
        std::vector<Term> terms;
        Value first;
        bool has_fixed_points;
    };
    struct Place {
        int permutation;
        int row;
    };

    void note(const Call& call) {
        const Meaning meaning = call.builtin->meaning;
        if (meaning == Meaning::element && call.builtin->signature[1] == 'C' &&
            !call.operand(0).is_constant() && !call.operand(2).is_constant())
            lookups_.try_emplace(call.operand(2).variable, &call);
        if (meaning == Meaning::all_different || meaning == Meaning::inverse || meaning == Meaning::circuit ||
            meaning == Meaning::subcircuit)
            note_permutation(poster_.terms(call.array(0)), meaning != Meaning::circuit);
        if (meaning == Meaning::inverse) note_permutation(poster_.terms(call.array(1)), true);
    }

    void note_permutation(std::vector<Term> terms, bool has_fixed_points) {
        if (terms.empty() || terms.size() > most_assigned) return;
        Value low = largest_value;
        Value high = -largest_value;
        for (const Term x : terms)
            std::tie(low, high) = std::pair(std::min(low, poster_.min(x)), std::max(high, poster_.max(x)));
        if (high - low + 1 != std::ssize(terms)) return;
        for (int row = 0; row < std::ssize(terms); ++row) {
            if (poster_.size(terms[row]) > 1)
                places_.try_emplace(terms[row].var, Place{static_cast<int>(permutations_.size()), row});
        }
        permutations_.push_back({std::move(terms), low, has_fixed_points});
    }

    [[nodiscard]] const Call* lookup_of(const Operand& operand) const {
        const auto found = lookups_.find(operand.variable);
        return found == lookups_.end() ? nullptr : found->second;
    }

    /// -1 if the sum is an equation whose costs are wanted high.
    [[nodiscard]] int sign_of(const Sum& sum) const {
        if (sum.comparison == Comparison::at_most) return 1;
        const auto objective =
            std::ranges::find(sum.addends, program_.objective.variable,
                              [](const Sum::Addend& each) { return each.operand.variable; });
        if (objective != sum.addends.end() && !objective->operand.is_constant())
            return (objective->coefficient < 0) == (program_.goal == Goal::minimize) ? 1 : -1;
        const auto first = std::ranges::find_if(
            sum.addends, [&](const Sum::Addend& each) { return lookup_of(each.operand) != nullptr; });
        return (first->coefficient > 0) == (program_.goal == Goal::minimize) ? 1 : -1;
    }

    /// Adds the addend to its row. False if it belongs to none.
    bool tabulate(Value coefficient, const Operand& operand, int permutation, CostMatrix& costs) {
        const Call* lookup = lookup_of(operand);
        if (lookup == nullptr) return false;
        const Term index = poster_.term(lookup->operand(0));
        const auto place = places_.find(index.var);
        const std::span<const Operand> items = lookup->array(1);
        if (place == places_.end() || place->second.permutation != permutation ||
            magnitude(Int128{coefficient} * poster_.farthest(poster_.term(operand))) > largest_cost)
            return false;
        const auto& [terms, first, has_fixed_points] = permutations_[permutation];
        for (Value column = 0; column < std::ssize(terms); ++column) {
            const Value at = first + column - terms[place->second.row].offset + index.offset - 1;
            const bool is_possible =
                at >= 0 && at < std::ssize(items) && poster_.contains(poster_.term(operand), items[at].value);
            Value& cost = costs[place->second.row][column];
            cost =
                is_possible && cost != no_such_choice ? cost + coefficient * items[at].value : no_such_choice;
        }
        return true;
    }

    void restate(const Sum& sum, int permutation) {
        const auto& [terms, first, has_fixed_points] = permutations_[permutation];
        const Value size = std::ssize(terms);
        CostMatrix costs(size, std::vector<Value>(size));
        for (Value cell = 0; cell < size * size; ++cell) {
            const Value row = cell / size;
            const Value column = cell % size;
            if (!poster_.contains(terms[row], first + column) || (row == column && !has_fixed_points))
                costs[row][column] = no_such_choice;
        }
        const int sign = sign_of(sum);
        std::vector<Poster::Scaled> restated;
        for (const auto& [coefficient, operand] : sum.addends) {
            if (!tabulate(sign * coefficient, operand, permutation, costs))
                restated.push_back({sign * coefficient, poster_.term(operand)});
        }
        const std::vector<Value> prices = ColumnPricer(costs).prices();
        if (std::ranges::any_of(prices, [](Value price) { return std::abs(price) > largest_cost; })) return;
        Int128 bound = -std::reduce(prices.begin(), prices.end());
        for (Value row = 0; row < size; ++row) {
            const std::optional<Term> reduced = reduced_cost(terms[row], first, costs[row], prices, bound);
            if (!reduced) return;
            restated.push_back({1, *reduced});
        }
        poster_.linear(restated, sum.comparison, bound, poster_.always());
    }

    /// A new variable for the row's cost less the price, from 0 up. What is taken off for that leaves the
    /// bound.
    std::optional<Term> reduced_cost(Term x, Value first, std::span<const Value> costs,
                                     std::span<const Value> prices, Int128& bound) {
        std::map<Value, std::vector<Condition>> choices;
        for (Value column = 0; column < std::ssize(costs); ++column) {
            if (costs[column] != no_such_choice)
                choices[costs[column] - prices[column]].push_back(that(x, Relation::equal, first + column));
        }
        if (choices.empty()) return std::nullopt;
        const Value least = choices.begin()->first;
        bound -= least;
        std::vector<Value> values;
        values.reserve(choices.size());
        for (const auto& [cost, conditions] : choices) values.push_back(cost - least);
        const Term reduced = poster_.new_variable(IntegerSet(std::move(values)));
        for (auto& [cost, conditions] : choices) {
            const Condition has_it = that(reduced, Relation::equal, cost - least);
            for (const Condition& choice : conditions) poster_.clause({negation(choice), has_it});
            conditions.push_back(negation(has_it));
            poster_.clause(std::move(conditions));
        }
        return reduced;
    }

    Poster& poster_;
    const Program& program_;
    std::vector<Permutation> permutations_;
    std::map<Var, Place> places_;
    std::map<int, const Call*> lookups_;  ///< By the program's variable that holds the result.
};

}  // namespace

/// Where each variable of a permutation looks up a cost, the sum's own bound lets them all take their
/// cheapest values at once. But each value is taken just once, so a price for it can move out of the costs
/// and into the constant. With the right prices, the bound is the cost of the best assignment.
void post_assignment_bounds(Poster& poster, const Program& program) {
    AssignmentBounds(poster, program).post();
}

}  // namespace puzzlesat::frontends::flatzinc
