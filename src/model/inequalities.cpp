#include "model/inequalities.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/distinct.hpp"

namespace puzzlesat::model {

namespace {

using Coefficients = Inequalities::Coefficients;

constexpr std::size_t most_inequalities = 200;
constexpr std::size_t most_terms_of_one = 50;

Int128 coefficient_in(const Coefficients& coefficients, int variable) {
    const auto found = coefficients.find(variable);
    return found == coefficients.end() ? 0 : found->second;
}

Coefficients negated(Coefficients coefficients) {
    for (auto& [variable, coefficient] : coefficients) coefficient = -coefficient;
    return coefficients;
}

}  // namespace

void Inequalities::add(Coefficients coefficients, Int128 bound) {
    std::erase_if(coefficients, [](const auto& term) { return term.second == 0; });
    is_contradictory_ = is_contradictory_ || (coefficients.empty() && bound < 0);
    if (coefficients.empty() || coefficients.size() > most_terms_of_one) return;
    Int128 divisor = 0;
    for (const auto& [variable, coefficient] : coefficients) {
        for (Int128 rest = magnitude(coefficient); rest != 0;) divisor = std::exchange(rest, divisor % rest);
    }
    bound = floor_of(bound, divisor);
    Int128 largest = magnitude(bound);
    for (auto& [variable, coefficient] : coefficients)
        largest = std::max(largest, magnitude(coefficient /= divisor));
    if (largest > largest_value || (bounds_.size() >= most_inequalities && !bounds_.contains(coefficients)))
        return;
    Int128& known = bounds_.try_emplace(std::move(coefficients), bound).first->second;
    known = std::min(known, bound);
}

std::vector<int> Inequalities::variables() const {
    std::vector<int> all;
    for (const auto& [coefficients, bound] : bounds_) {
        for (const auto& [variable, coefficient] : coefficients) all.push_back(variable);
    }
    sort_distinct(all);
    return all;
}

Interval Inequalities::range_of(int variable, DeadlinePacer& pacer) const {
    Inequalities rest = *this;
    while (const std::optional<int> next = rest.cheapest_besides(variable)) rest = rest.without(*next, pacer);
    if (rest.is_contradictory_) return {1, 0};
    const auto limit = [&](int sign) {
        const auto found = rest.bounds_.find({{variable, sign}});
        return found == rest.bounds_.end() ? IntegerSet::endless : found->second;
    };
    return {-limit(-1), limit(1)};
}

/// The one that makes the fewest new inequalities.
std::optional<int> Inequalities::cheapest_besides(int kept) const {
    std::map<int, std::array<int, 2>> signs;
    for (const auto& [coefficients, bound] : bounds_) {
        for (const auto& [variable, coefficient] : coefficients) ++signs[variable][coefficient > 0 ? 1 : 0];
    }
    signs.erase(kept);
    if (signs.empty()) return std::nullopt;
    return std::ranges::min_element(signs, {},
                                    [](const auto& each) { return each.second[0] * each.second[1]; })
        ->first;
}

/// Adds each upper bound on the variable to each lower one. With an equation, substituting that is enough.
Inequalities Inequalities::without(int variable, DeadlinePacer& pacer) const {
    const auto equation = std::ranges::find_if(bounds_, [&](const auto& each) {
        return coefficient_in(each.first, variable) > 0 && bounds_.contains(negated(each.first));
    });
    const auto opposite = equation == bounds_.end() ? equation : bounds_.find(negated(equation->first));
    Inequalities rest;
    rest.is_contradictory_ = is_contradictory_;
    for (const auto& [coefficients, bound] : bounds_) {
        if (!coefficients.contains(variable)) rest.add(coefficients, bound);
    }
    for (auto upper = bounds_.begin(); upper != bounds_.end(); ++upper) {
        const Int128 up = coefficient_in(upper->first, variable);
        for (auto lower = bounds_.begin(); up > 0 && lower != bounds_.end(); ++lower, pacer.tick()) {
            const Int128 down = -coefficient_in(lower->first, variable);
            if (down <= 0 || (equation != bounds_.end() && upper != equation && lower != opposite)) continue;
            if (rest.bounds_.size() >= most_inequalities) return rest;
            Coefficients sum;
            for (const auto& [x, coefficient] : upper->first) sum[x] += down * coefficient;
            for (const auto& [x, coefficient] : lower->first) sum[x] += up * coefficient;
            rest.add(std::move(sum), down * upper->second + up * lower->second);
        }
    }
    return rest;
}

}  // namespace puzzlesat::model
