// Each checks its arguments before it adds its result, so that an error leaves no variable behind.

#include <algorithm>

#include <fmt/format.h>

#include "api/model_terms.hpp"

namespace puzzlesat::api {

namespace {

/// With room for one more term.
void check_addends(const Model& model, const std::vector<Addend>& addends, Value constant) {
    Int128 total = 1;
    for (const auto [coefficient, x] : addends) {
        std::ignore = model.bounds(x);
        total += magnitude(coefficient);
    }
    if (std::max(total, magnitude(constant) + 1) > largest_value)
        throw Error("a sum's bound, and its coefficients together, must stay below 2^62");
}

/// The least and the greatest of the items' low ends, and then of their high ends.
std::pair<Bounds, Bounds> ends_of(const Model& model, const std::vector<Term>& items) {
    if (items.empty()) throw Error("the list of items is empty");
    Bounds lows{largest_value, -largest_value};
    Bounds highs = lows;
    for (const Term item : items) {
        const auto [low, high] = model.bounds(item);
        lows = {std::min(lows.low, low), std::max(lows.high, low)};
        highs = {std::min(highs.low, high), std::max(highs.high, high)};
    }
    return {lows, highs};
}

struct Division {
    Variable quotient;
    Variable remainder;
};

Division divide(Model& model, ModelData& data, Term x, Term divisor) {
    const auto [low, high] = model.bounds(x);
    const auto [least, most] = model.bounds(divisor);
    if (data.plain.domains().contains({divisor.variable.index}, -Value{divisor.offset}))
        throw Error("the divisor could be 0; divide by a variable that has no such value");
    // The quotient is greatest and least where the divisor is at an end, or next to 0.
    std::vector<Value> quotients{};
    for (const Value by : {least, most, Value{-1}, Value{1}}) {
        if (by != 0 && by >= least && by <= most)
            quotients.insert(quotients.end(), {floor_of(low, by), floor_of(high, by)});
    }
    if (quotients.empty()) quotients.push_back(0);  // The divisor has no value at all.
    const Bounds rest{std::min<Value>(least + 1, 0), std::max<Value>(most - 1, 0)};
    const Variable multiple = new_integer(data, Int128{low} - rest.high, Int128{high} - rest.low);
    const Division division{model.add_integer(std::ranges::min(quotients), std::ranges::max(quotients)),
                            model.add_integer(rest.low, rest.high)};
    const Variable r = division.remainder;
    call(data, "int_times", {inner_term(division.quotient), inner_term(divisor), inner_term(multiple)});
    model.add_linear({{1, multiple}, {1, r}, {-1, x.variable}}, Is::equal, x.offset);
    for (const int sign : {1, -1}) {
        if ((sign > 0 ? most : -least) <= 0) continue;
        const Condition has_sign{divisor.variable, sign > 0 ? Is::at_least : Is::at_most, -divisor.offset};
        const Guard guard = least < 0 && most > 0 ? Guard(has_sign) : std::nullopt;
        model.add_linear({{sign, r}}, Is::at_least, 0, guard);
        model.add_linear({{sign, r}, {-sign, divisor.variable}}, Is::at_most,
                         Value{sign} * divisor.offset - 1, guard);
    }
    return division;
}

}  // namespace

Variable Model::sum(const std::vector<Addend>& addends, std::int64_t constant) {
    check_addends(*this, addends, constant);
    Int128 low = constant;
    Int128 high = constant;
    for (const auto [coefficient, x] : addends) {
        const Bounds range = bounds(x);
        low += Int128{coefficient} * (coefficient > 0 ? range.low : range.high);
        high += Int128{coefficient} * (coefficient > 0 ? range.high : range.low);
    }
    const Variable result = new_integer(*data_, low, high);
    std::vector<Addend> all = addends;
    all.push_back({-1, result});
    add_linear(all, Is::equal, -constant);
    return result;
}

Variable Model::product(Term x, Term y) {
    const Bounds a = bounds(x);
    const Bounds b = bounds(y);
    const auto [low, high] = std::minmax(
        {Int128{a.low} * b.low, Int128{a.low} * b.high, Int128{a.high} * b.low, Int128{a.high} * b.high});
    const bool is_square = inner_term(x) == inner_term(y);
    const Variable result = new_integer(*data_, is_square ? std::max<Int128>(low, 0) : low, high);
    call(*data_, "int_times", {inner_term(x), inner_term(y), inner_term(result)});
    return result;
}

Variable Model::quotient(Term x, Term divisor) {
    return divide(*this, *data_, x, divisor).quotient;
}

Variable Model::remainder(Term x, Term divisor) {
    return divide(*this, *data_, x, divisor).remainder;
}

Variable Model::absolute(Term x) {
    const auto [low, high] = bounds(x);
    const Variable result = add_integer(std::max<Value>({low, -high, 0}), std::max(-low, high));
    call(*data_, "int_abs", {inner_term(x), inner_term(result)});
    return result;
}

Variable Model::minimum(const std::vector<Term>& items) {
    const auto [lows, highs] = ends_of(*this, items);
    const Variable result = add_integer(lows.low, highs.low);
    call(*data_, "array_int_minimum", {inner_term(result), inner_terms(items)});
    return result;
}

Variable Model::maximum(const std::vector<Term>& items) {
    const auto [lows, highs] = ends_of(*this, items);
    const Variable result = add_integer(lows.high, highs.high);
    call(*data_, "array_int_maximum", {inner_term(result), inner_terms(items)});
    return result;
}

Variable Model::element(const std::vector<Term>& items, Term index) {
    const auto [lows, highs] = ends_of(*this, items);
    const auto [first, last] = bounds(index);
    if (first < 0 || last >= std::ssize(items))
        throw Error(fmt::format("the index goes from {} to {}, and the items from 0 to {}", first, last,
                                items.size() - 1));
    const Term from_one{index.variable, index.offset + 1};
    std::ignore = bounds(from_one);
    std::vector<Value> constants;
    for (const Term item : items) {
        if (const auto [low, high] = bounds(item); low == high) constants.push_back(low);
    }
    const Variable result =
        constants.size() == items.size() ? add_integer(constants) : add_integer(lows.low, highs.high);
    call(*data_, "array_var_int_element", {inner_term(from_one), inner_terms(items), inner_term(result)});
    return result;
}

Variable Model::occurrences(const std::vector<Term>& items, Term value) {
    for (const Term item : items) std::ignore = bounds(item);
    std::ignore = bounds(value);
    const Variable result = add_integer(0, std::ssize(items));
    call(*data_, "fzn_count_eq", {inner_terms(items), inner_term(value), inner_term(result)});
    return result;
}

Variable Model::truth(const std::vector<Addend>& addends, Is relation, std::int64_t bound) {
    check_addends(*this, addends, bound);
    const Variable result = add_variable(0, 1);
    const Condition is_false{result, Is::equal, 0};
    add_linear(addends, relation, bound, Condition{result, Is::equal, 1});
    if (relation == Is::equal) add_linear(addends, Is::not_equal, bound, is_false);
    if (relation == Is::not_equal) add_linear(addends, Is::equal, bound, is_false);
    if (relation == Is::at_most) add_linear(addends, Is::at_least, bound + 1, is_false);
    if (relation == Is::at_least) add_linear(addends, Is::at_most, bound - 1, is_false);
    return result;
}

}  // namespace puzzlesat::api
