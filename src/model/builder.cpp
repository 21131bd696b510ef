#include "model/builder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "model/linear.hpp"

namespace puzzlesat::model {

Term ModelBuilder::constant(Value value) {
    return std::abs(value) <= Domains::largest_narrow ? Term{zero_, static_cast<int>(value)}
                                                      : new_variable(value, value);
}

Term ModelBuilder::new_variable(const IntegerSet& values) {
    const Term x{model_.add_variable(values)};
    if (!is_wide(x)) spend(values.max() - values.min());
    return x;
}

Term ModelBuilder::indicator(Condition condition) {
    if (const std::optional<bool> truth = truth_of(condition)) return constant(*truth ? 1 : 0);
    const Term x{condition.var};
    if (!is_wide(x) && max(x) == min(x) + 1 && condition.holds_for(max(x)))
        return {x.var, -static_cast<int>(min(x))};
    const auto [known, is_new] = indicators_.try_emplace(condition);
    if (is_new) {
        known->second = new_variable(0, 1);
        const Condition truth = that(known->second, Relation::equal, 1);
        clause({negation(truth), condition});
        clause({truth, negation(condition)});
    }
    return known->second;
}

std::vector<Value> ModelBuilder::values(Term x) const {
    std::vector<Value> all = model_.domains().values(x.var);
    for (Value& value : all) value += x.offset;
    return all;
}

Condition that(Term x, Relation relation, Value value) {
    return {x.var, relation, IntegerSet::clamped(value - x.offset)};
}

std::optional<bool> ModelBuilder::truth_of(Condition condition) const {
    const Domains& domains = model_.domains();
    const bool for_least = condition.holds_for(domains.min(condition.var));
    const bool is_settled =
        condition.relation == Relation::equal || condition.relation == Relation::not_equal
            ? domains.is_fixed(condition.var) || !domains.contains(condition.var, condition.value)
            : for_least == condition.holds_for(domains.max(condition.var));
    return is_settled ? std::optional(for_least) : std::nullopt;
}

void ModelBuilder::clause(std::vector<Condition> conditions) {
    if (std::ranges::any_of(conditions, [&](Condition each) { return truth_of(each) == true; })) return;
    std::erase_if(conditions, [&](Condition each) { return truth_of(each) == false; });
    spend(10 + std::ssize(conditions));
    add({Clause{std::move(conditions)}});
}

Condition ModelBuilder::as_condition(const Linear& single) const {
    if (single.terms.empty()) return single.holds_for(0) ? always() : negation(always());
    const auto [coefficient, x] = single.terms.front();
    if (single.comparison == Comparison::at_most) {
        return coefficient > 0 ? that({x}, Relation::at_most, floor_of(single.bound, coefficient))
                               : that({x}, Relation::greater, floor_of(single.bound + 1, coefficient));
    }
    const Condition equal = single.bound % coefficient == 0
                                ? that({x}, Relation::equal, single.bound / coefficient)
                                : negation(always());
    return single.comparison == Comparison::equal ? equal : negation(equal);
}

void ModelBuilder::product(const Product& product, Condition guard) {
    constexpr Value work_of_a_multiplier = 1000;
    if (truth_of(guard) == false) return;
    spend(work_of_a_multiplier);
    add({product, truth_of(guard) ? std::nullopt : std::optional(guard)});
}

void ModelBuilder::linear(std::span<const Scaled> terms, Comparison comparison, Int128 bound,
                          Condition guard) {
    if (truth_of(guard) == false) return;
    Linear sum{{}, comparison};
    for (const auto& [coefficient, x] : terms) {
        const bool is_folded = size(x) == 1 && magnitude(Int128{coefficient} * min(x)) <= largest_modest_sum;
        bound -= Int128{coefficient} * (is_folded ? min(x) : x.offset);
        if (!is_folded) sum.terms.push_back({coefficient, x.var});
    }
    if (magnitude(bound) > largest_value) throw UserError("its constants add up to 2^62 or more");
    sum.bound = static_cast<Value>(bound);
    sum.terms = merged_terms(sum);
    if (sum.terms.size() < 2) return clause({negation(guard), as_condition(sum)});

    const std::optional<Condition> needed = truth_of(guard) ? std::nullopt : std::optional(guard);
    const bool is_difference = sum.terms.size() == 2 && std::abs(sum.terms[0].coefficient) == 1 &&
                               sum.terms[1].coefficient == -sum.terms[0].coefficient;
    if (is_difference && comparison == Comparison::not_equal &&
        std::abs(sum.bound) <= Domains::largest_narrow && !is_wide({sum.terms[0].var}) &&
        !is_wide({sum.terms[1].var})) {
        const auto offset = static_cast<int>(sum.bound * sum.terms[0].coefficient);
        return add({NotEqual{{sum.terms[0].var}, {sum.terms[1].var, offset}}, needed});
    }
    add({std::move(sum), needed});
}

void ModelBuilder::spend(Value effort) {
    pacer_.tick();
    effort_left_ -= effort;
    if (effort_left_ < 0)
        throw UserError("its variables have too many values to encode; give them smaller ranges");
}

}  // namespace puzzlesat::model
