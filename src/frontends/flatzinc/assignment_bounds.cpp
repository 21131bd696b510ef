// Finding the sums whose costs a permutation looks up.

#include <algorithm>
#include <array>
#include <map>
#include <tuple>
#include <utility>

#include "frontends/flatzinc/forms.hpp"
#include "frontends/flatzinc/reduced_costs.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

constexpr Value no_such_choice = CostedPermutation::no_such_choice;

class AssignmentBounds {
public:
    AssignmentBounds(Poster& poster, const Program& program) : poster_(poster), program_(program) {}

    void post() {
        for (const Call& call : program_.calls) note(call);
        if (permutations_.empty() || lookups_.empty()) return;
        for (const Call& call : program_.calls) note_index(call);
        for (const Call& call : program_.calls) {
            const std::optional<Sum> sum = call.truth ? std::nullopt : sum_of(call);
            if (sum && sum->comparison != Comparison::not_equal && sum->addends.size() > 4) restate(*sum);
        }
    }

private:
    struct Permutation {
        std::vector<Term> terms;
        Value first;
        bool has_fixed_points;
    };

    /// A number that follows from one or two terms of a permutation: a constant, and so much for each of
    /// their values.
    struct Index {
        int permutation;
        Value constant;
        std::map<int, Value> steps;  ///< By row.
    };

    /// An addend that such an index looks up.
    struct Cost {
        Value coefficient;
        Term result;
        std::span<const Operand> items;
        Index index;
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
        constexpr std::size_t most_terms = 200;
        if (terms.empty() || terms.size() > most_terms) return;
        Value low = largest_value;
        Value high = -largest_value;
        for (const Term x : terms)
            std::tie(low, high) = std::pair(std::min(low, poster_.min(x)), std::max(high, poster_.max(x)));
        if (high - low + 1 != std::ssize(terms) || std::abs(low) > CostedPermutation::largest_cost) return;
        for (int row = 0; row < std::ssize(terms); ++row) {
            if (poster_.size(terms[row]) > 1)
                indices_.try_emplace(
                    terms[row].var,
                    Index{static_cast<int>(permutations_.size()), -terms[row].offset, {{row, 1}}});
        }
        permutations_.push_back({std::move(terms), low, has_fixed_points});
    }

    /// If the call is an equation such as `index = 15 * x + y - 15`.
    void note_index(const Call& call) {
        const std::optional<Sum> sum = call.truth ? std::nullopt : sum_of(call);
        if (!sum || sum->comparison != Comparison::equal || sum->addends.size() > 4) return;
        std::optional<WeightedTerm> defined;
        Index index{-1, 0, {}};
        for (const auto& [coefficient, operand] : sum->addends) {
            const Term x = poster_.term(operand);
            if (std::max(std::abs(coefficient), poster_.farthest(x)) > CostedPermutation::largest_cost)
                return;
            index.constant += coefficient * (poster_.size(x) == 1 ? poster_.min(x) : x.offset);
            if (poster_.size(x) == 1) continue;
            const auto known = indices_.find(x.var);
            if (known == indices_.end()) {
                if (std::abs(coefficient) != 1 || std::exchange(defined, {{coefficient, x.var}})) return;
                continue;
            }
            const auto& [permutation, constant, steps] = known->second;
            if (steps.size() > 1 || steps.begin()->second != 1 ||
                (index.permutation >= 0 && index.permutation != permutation))
                return;
            index = {permutation, index.constant + coefficient * constant, std::move(index.steps)};
            index.steps[steps.begin()->first] += coefficient;
        }
        if (!defined || index.steps.empty() || magnitude(index.constant) > Domains::largest_narrow) return;
        index.constant *= -defined->coefficient;
        for (auto& [row, step] : index.steps) step *= -defined->coefficient;
        indices_.try_emplace(defined->var, std::move(index));
    }

    std::optional<Cost> cost_of(Value coefficient, const Operand& operand) {
        const auto lookup = lookups_.find(operand.variable);
        if (lookup == lookups_.end()) return std::nullopt;
        const Term place = poster_.term(lookup->second->operand(0));
        const auto index = indices_.find(place.var);
        const Term result = poster_.term(operand);
        if (index == indices_.end() ||
            magnitude(Int128{coefficient} * poster_.farthest(result)) > CostedPermutation::largest_cost)
            return std::nullopt;
        Cost cost{coefficient, result, lookup->second->array(1), index->second};
        cost.index.constant += place.offset;
        return cost;
    }

    /// Where that row has the one value, and any other row the other.
    [[nodiscard]] Value value_of(const Cost& cost, int row, Value value, Value other_value) const {
        Value at = cost.index.constant - 1;
        for (const auto& [own_row, step] : cost.index.steps)
            at += step * (own_row == row ? value : other_value);
        const bool is_possible =
            at >= 0 && at < std::ssize(cost.items) && poster_.contains(cost.result, cost.items[at].value);
        return is_possible ? cost.coefficient * cost.items[at].value : no_such_choice;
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
            sum.addends, [&](const Sum::Addend& each) { return lookups_.contains(each.operand.variable); });
        return first == sum.addends.end() || (first->coefficient > 0) == (program_.goal == Goal::minimize)
                   ? 1
                   : -1;
    }

    /// For the first permutation that has a cost in it.
    void restate(const Sum& sum) {
        const int sign = sign_of(sum);
        std::vector<Cost> costs;
        std::vector<Poster::Scaled> rest;
        for (const auto& [coefficient, operand] : sum.addends) {
            std::optional<Cost> cost = cost_of(sign * coefficient, operand);
            if (cost && (costs.empty() || cost->index.permutation == costs.front().index.permutation)) {
                costs.push_back(std::move(*cost));
            } else {
                rest.push_back({sign * coefficient, poster_.term(operand)});
            }
        }
        if (costs.empty()) return;
        const Permutation& permutation = permutations_[costs.front().index.permutation];
        if (2 * costs.size() <= permutation.terms.size()) return;
        if (std::ranges::all_of(costs, [](const Cost& each) { return each.index.steps.size() == 1; }))
            return post_reduced_costs(poster_, as_assignment(permutation, costs), std::move(rest),
                                      sum.comparison);
        restate_as_tour(permutation, costs, std::move(rest), sum.comparison);
    }

    [[nodiscard]] CostedPermutation as_assignment(const Permutation& permutation,
                                                  std::span<const Cost> costs) const {
        const auto& [terms, first, has_fixed_points] = permutation;
        const Value size = std::ssize(terms);
        CostedPermutation costed{terms, first, std::vector(size, std::vector<Value>(size))};
        for (Value row = 0; row < size; ++row) {
            for (Value column = 0; column < size; ++column) {
                if (!poster_.contains(terms[row], first + column) || (row == column && !has_fixed_points))
                    costed.costs[row][column] = no_such_choice;
            }
        }
        for (const Cost& cost : costs) {
            const int row = cost.index.steps.begin()->first;
            for (Value column = 0; column < size; ++column) {
                const Value more = value_of(cost, row, first + column, 0);
                Value& total = costed.costs[row][column];
                total = std::max(total, more) == no_such_choice ? no_such_choice : total + more;
            }
        }
        return costed;
    }

    /// For each row, the cost of going from its value to that of the next, and from the last to the first.
    /// Empty unless the costs are just those.
    [[nodiscard]] std::vector<const Cost*> legs_of(std::span<const Term> stops,
                                                   std::span<const Cost> costs) const {
        const int size = static_cast<int>(stops.size());
        std::vector<const Cost*> legs(size);
        if (std::ssize(costs) != size) return {};
        for (const Cost& cost : costs) {
            const auto spans = [&](int row) {
                const std::array ends{row, (row + 1) % size};
                const auto is_open = [&](int end) { return poster_.size(stops[end]) > 1; };
                return legs[row] == nullptr &&
                       std::ranges::count_if(ends, is_open) == std::ssize(cost.index.steps) &&
                       std::ranges::all_of(
                           ends, [&](int end) { return is_open(end) == cost.index.steps.contains(end); });
            };
            int row = 0;
            while (row < size && !spans(row)) ++row;
            if (row == size) return {};
            legs[row] = &cost;
        }
        return legs;
    }

    /// An order of visits tells little of its cost until it is nearly complete. So each value gets a
    /// successor too.
    void restate_as_tour(const Permutation& order, std::span<const Cost> costs,
                         std::vector<Poster::Scaled> rest, Comparison comparison) {
        constexpr int most_stops = 50;
        const auto& [stops, first, has_fixed_points] = order;
        const int size = static_cast<int>(stops.size());
        const std::vector<const Cost*> legs =
            size <= most_stops && size > 2 ? legs_of(stops, costs) : std::vector<const Cost*>();
        if (legs.empty()) return;
        CostedPermutation tour{{}, 0, std::vector(size, std::vector(size, no_such_choice))};
        for (int cell = 0; cell < size * size * size; ++cell) {
            const int row = cell / size / size;
            const int from = cell / size % size;
            const int to = cell % size;
            if (from == to || !poster_.contains(stops[row], first + from) ||
                !poster_.contains(stops[(row + 1) % size], first + to))
                continue;
            const Value cost = value_of(*legs[row], row, first + from, first + to);
            Value& least = tour.costs[from][to];
            if (cost != least && std::max(cost, least) != no_such_choice) comparison = Comparison::at_most;
            least = std::min(least, cost);
        }
        for (int stop = 0; stop < size; ++stop) {
            tour.terms.push_back(poster_.new_variable(0, size - 1));
            poster_.clause({that(tour.terms.back(), Relation::not_equal, stop)});
        }
        const auto counted_from = [&](Value start, Term x) {
            return Term{x.var, static_cast<int>(x.offset - order.first + start)};
        };
        for (int row = 0; row < size; ++row)
            poster_.add_global(
                Element{counted_from(1, stops[row]), tour.terms, counted_from(0, stops[(row + 1) % size])});
        post_all_different(poster_, tour.terms);
        poster_.add_global(Circuit{tour.terms});
        post_reduced_costs(poster_, tour, std::move(rest), comparison);
    }

    Poster& poster_;
    const Program& program_;
    std::vector<Permutation> permutations_;
    std::map<Var, Index> indices_;
    std::map<int, const Call*> lookups_;  ///< By the program's variable that holds the result.
};

}  // namespace

void post_assignment_bounds(Poster& poster, const Program& program) {
    AssignmentBounds(poster, program).post();
}

}  // namespace puzzlesat::frontends::flatzinc
