#include "propagation/implied_sums.hpp"

#include <bit>
#include <cmath>
#include <ranges>

#include "model/linear.hpp"

namespace puzzlesat::propagation {

namespace {

constexpr int longest_implied_sum = 16;
/// A longer one costs SAT more in clauses than it saves.
constexpr std::size_t longest_encoded_sum = 3;

/// Families of permutations that share no variable, such as the rows, the columns and the boxes.
std::vector<std::vector<const Permutation*>> parallel_classes(const std::vector<Permutation>& permutations,
                                                              int variables) {
    constexpr std::size_t most_classes = 8;
    std::vector<std::vector<const Permutation*>> classes;
    std::vector<unsigned> classes_at(variables);
    for (const Permutation& each : std::views::reverse(permutations)) {
        unsigned taken = 0;
        for (const Var x : each.vars) taken |= classes_at[x.index];
        const std::size_t first_free = std::countr_one(taken);
        if (first_free == most_classes) continue;
        if (first_free == classes.size()) classes.emplace_back();
        classes[first_free].push_back(&each);
        for (const Var x : each.vars) classes_at[x.index] |= 1U << first_free;
    }
    return classes;
}

/// Sets of a class's members: each run of them, and in a small class each two or three.
std::vector<std::vector<int>> unions_to_try(int count) {
    std::vector<std::vector<int>> unions;
    for (int first = 0; first < count; ++first) {
        std::vector<int> run;
        for (int last = first; last < std::min(count, first + 16); ++last) {
            run.push_back(last);
            unions.push_back(run);
        }
    }
    for (unsigned set = 1; count <= 9 && set < 1U << static_cast<unsigned>(count); ++set) {
        const bool is_run = std::has_single_bit((set >> static_cast<unsigned>(std::countr_zero(set))) + 1);
        if (is_run || std::popcount(set) > 3) continue;
        unions.emplace_back();
        for_each_bit(set, [&](int bit) { unions.back().push_back(bit); });
    }
    return unions;
}

/// An equation that others are taken from, with a coefficient for each variable.
class Remainder {
public:
    explicit Remainder(int variables) : coefficients_(variables) {}

    void clear() {
        std::ranges::fill(coefficients_, 0);
        bound_ = 0;
    }

    void add(const Linear& equation, int factor) {
        for (const auto [coefficient, x] : equation.terms)
            coefficients_[x.index] += factor * static_cast<int>(coefficient);
        bound_ += factor * equation.bound;
    }

    /// Adds or subtracts the equation, if that makes this shorter.
    void reduce_by(const Linear& equation) {
        int plus = 0;
        int minus = 0;
        for (const auto [coefficient, x] : equation.terms) {
            const int own = coefficients_[x.index];
            plus += std::abs(own + static_cast<int>(coefficient)) - std::abs(own);
            minus += std::abs(own - static_cast<int>(coefficient)) - std::abs(own);
        }
        if (std::min(plus, minus) < 0) add(equation, plus < minus ? 1 : -1);
    }

    [[nodiscard]] int length() const {
        return static_cast<int>(std::ssize(coefficients_) - std::ranges::count(coefficients_, 0));
    }

    /// Its first coefficient is positive.
    [[nodiscard]] Linear equation() const {
        Linear result{{}, Comparison::equal, bound_};
        for (int i = 0; i < std::ssize(coefficients_); ++i) {
            if (coefficients_[i] != 0) result.terms.push_back({coefficients_[i], Var{i}});
        }
        if (result.terms.empty() || result.terms[0].coefficient > 0) return result;
        for (WeightedTerm& term : result.terms) term.coefficient = -term.coefficient;
        result.bound = -result.bound;
        return result;
    }

private:
    std::vector<int> coefficients_;
    std::int64_t bound_ = 0;
};

/// Those with coefficients of 1 and -1 on narrow variables, without the fixed ones.
std::vector<Linear> unit_equations(const Model& model, const Domains& domains) {
    std::vector<Linear> equations;
    for (const Constraint& constraint : model.constraints()) {
        const auto* sum = std::get_if<Linear>(&constraint.body);
        const auto is_unit = [&](const WeightedTerm& term) {
            return std::abs(term.coefficient) == 1 && !domains.is_wide(term.var);
        };
        if (sum == nullptr || constraint.guard || sum->comparison != Comparison::equal ||
            !std::ranges::all_of(sum->terms, is_unit) || !is_modest(*sum, domains))
            continue;
        if (std::optional<Linear> open = without_fixed_terms(*sum, domains); open && !open->terms.empty())
            equations.push_back(std::move(*open));
    }
    return equations;
}

/// Whether it is short, or else has a bound so far from the middle that it prunes early.
bool is_telling(const Linear& equation, const Domains& domains) {
    constexpr std::int64_t short_length = 5;
    std::int64_t twice_off_middle = 2 * equation.bound;
    std::int64_t twelve_variances = 0;
    for (const WeightedTerm& term : equation.terms) {
        const auto [low, high] = range_of(term, domains);
        twice_off_middle -= low + high;
        twelve_variances += (high - low + 1) * (high - low + 1);
    }
    // One and a half terms more for each standard deviation.
    const std::int64_t excess = std::ssize(equation.terms) - short_length;
    return excess <= 0 ||
           Int128{4 * excess * excess} * twelve_variances <= Int128{27} * twice_off_middle * twice_off_middle;
}

/// Each is first shortened by those shorter than it.
std::vector<Linear> telling_ones(std::vector<Linear> candidates, Remainder& remainder, const Domains& domains,
                                 DeadlinePacer& pacer) {
    std::ranges::stable_sort(candidates, {}, [](const Linear& each) { return each.terms.size(); });
    std::vector<Linear> kept;
    for (const Linear& candidate : candidates) {
        pacer.tick();
        remainder.clear();
        remainder.add(candidate, 1);
        for (const Linear& shorter : kept) remainder.reduce_by(shorter);
        Linear equation = remainder.equation();
        if (equation.terms.empty() ? equation.bound != 0 : is_telling(equation, domains))
            kept.push_back(std::move(equation));
    }
    return kept;
}

}  // namespace

std::vector<Permutation> permutations_in(const Model& model) {
    std::vector<Permutation> permutations;
    const Domains& domains = model.domains();
    for (const Constraint& constraint : model.constraints()) {
        const auto* distinct = std::get_if<AllDifferent>(&constraint.body);
        if (distinct == nullptr || constraint.guard || distinct->terms.size() < 3) continue;
        Value low = std::numeric_limits<Value>::max();
        Value high = std::numeric_limits<Value>::min();
        Permutation permutation;
        for (const auto [x, offset] : distinct->terms) {
            if (offset != 0 || domains.size(x) == 0) break;
            low = std::min(low, domains.min(x));
            high = std::max(high, domains.max(x));
            permutation.vars.push_back(x);
        }
        const auto count = std::ssize(distinct->terms);
        if (std::ssize(permutation.vars) < count || high - low + 1 != count) continue;
        permutation.total = (low + high) * count / 2;
        permutations.push_back(std::move(permutation));
    }
    return permutations;
}

std::vector<Linear> implied_sums(const Model& model, const Domains& domains, const Deadline& deadline) {
    constexpr std::size_t most_equations = 2000;
    const auto is_sum = [](const Constraint& each) { return std::holds_alternative<Linear>(each.body); };
    if (model.variable_count() > most_variables_for_houses ||
        std::ranges::none_of(model.constraints(), is_sum))
        return {};
    const std::vector<Permutation> permutations = permutations_in(model);
    if (permutations.size() < fewest_houses) return {};
    const std::vector<Linear> equations = unit_equations(model, domains);
    if (equations.empty() || equations.size() > most_equations) return {};
    DeadlinePacer pacer(deadline);
    Remainder remainder(model.variable_count());
    std::vector<Linear> candidates;
    for (const std::vector<const Permutation*>& members :
         parallel_classes(permutations, model.variable_count())) {
        std::vector<Linear> sums;
        for (const Permutation* member : members) {
            Linear sum{{}, Comparison::equal, member->total};
            for (const Var x : member->vars) sum.terms.push_back({1, x});
            sums.push_back(without_fixed_terms(sum, domains).value_or(Linear()));
        }
        for (const std::vector<int>& chosen : unions_to_try(static_cast<int>(members.size()))) {
            pacer.tick();
            remainder.clear();
            for (const int member : chosen) remainder.add(sums[member], 1);
            const int whole = remainder.length();
            for (const Linear& equation : equations) remainder.reduce_by(equation);
            if (remainder.length() < std::min(whole, longest_implied_sum))
                candidates.push_back(remainder.equation());
        }
    }
    return telling_ones(std::move(candidates), remainder, domains, pacer);
}

std::optional<Model> with_implied_sums(const Model& model, const Domains& domains, const Deadline& deadline) {
    std::vector<Linear> sums = implied_sums(model, domains, deadline);
    std::erase_if(sums, [](const Linear& sum) { return sum.terms.size() > longest_encoded_sum; });
    if (sums.empty()) return std::nullopt;
    Model strengthened = model;
    for (Linear& sum : sums) strengthened.add({std::move(sum)});
    return strengthened;
}

}  // namespace puzzlesat::propagation
