// The builtins that compute a result, as clauses and guarded sums.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "frontends/flatzinc/poster.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using enum Relation;

/// Up to here, a clause for each value costs little and propagates better than a sum.
constexpr Integer few_values = 1000;

/// `y = function(x)` where the guard holds. The function returns nothing where it is undefined.
template <class Function>
void post_mapping(Poster& poster, Term x, Function function, Term y, Condition guard) {
    std::map<Integer, std::vector<Condition>> sources;
    for (const int value : poster.values(x)) {
        const std::optional<Integer> image = function(value);
        poster.clause(
            {negation(guard), that(x, not_equal, value), image ? that(y, equal, *image) : negation(guard)});
        if (image) sources[*image].push_back(that(x, equal, value));
    }
    if (guard != poster.always() || poster.size(y) > few_values + poster.size(x)) return;
    for (const int value : poster.values(y)) {
        sources[value].push_back(that(y, not_equal, value));
        poster.clause(std::move(sources[value]));
    }
}

/// Nothing if it is undefined, or too large for any variable.
std::optional<Integer> raised(Integer base, Integer exponent) {
    if (exponent < 0 && base == 0) return std::nullopt;
    const Integer rounds =
        std::abs(base) > 1 || exponent == 0 ? std::abs(exponent) : 2 - std::abs(exponent) % 2;
    Integer power = 1;
    for (Integer i = 0; i < rounds && std::abs(power) <= Domains::largest_value; ++i) power *= base;
    if (exponent < 0) return 1 / power;
    return std::abs(power) <= Domains::largest_value ? std::optional(power) : std::nullopt;
}

}  // namespace

void post_product(Poster& poster, Term x, Term y, Term product) {
    if (x.var == y.var) {
        return post_mapping(
            poster, x, [&](Integer value) { return std::optional(value * (value - x.offset + y.offset)); },
            product, poster.always());
    }
    if (poster.size(x) > poster.size(y)) std::swap(x, y);
    poster.spend(poster.size(x) * (10 * poster.size(y) + poster.size(product)));
    for (const int value : poster.values(x))
        poster.linear({{value, y}, {-1, product}}, Comparison::equal, 0, that(x, equal, value));
}

/// `x = y * quotient + rest`, where the rest is smaller than y and has no other sign than x.
void post_division(Poster& poster, Term x, Term y, Meaning meaning, Term result) {
    const bool wants_rest = meaning == Meaning::modulo;
    poster.clause({that(y, not_equal, 0)});
    if (poster.size(y) == 1 && poster.size(x) <= few_values && poster.min(y) != 0) {
        const auto divide = [&](Integer value) {
            return std::optional(wants_rest ? value % poster.min(y) : value / poster.min(y));
        };
        return post_mapping(poster, x, divide, result, poster.always());
    }
    const int smallest_divisor = std::max({1, poster.min(y), -poster.max(y)});
    const int most = wants_rest ? std::max(poster.max(x), -poster.min(x)) / smallest_divisor
                                : std::max(poster.max(y), -poster.min(y));
    const bool is_positive = poster.min(x) >= 0 && (!wants_rest || poster.min(y) >= 0);
    const Term other = poster.new_variable(is_positive ? 0 : -most, most);
    const Term quotient = wants_rest ? other : result;
    const Term rest = wants_rest ? result : other;
    poster.clause({that(x, greater, 0), that(rest, at_most, 0)});
    poster.clause({that(x, at_most, -1), that(rest, greater, -1)});
    poster.spend(10 * poster.size(y) * (poster.size(x) + poster.size(quotient) + poster.size(rest)));
    for (const int divisor : poster.values(y)) {
        const Condition guard = that(y, equal, divisor);
        poster.linear({{divisor, quotient}, {1, rest}, {-1, x}}, Comparison::equal, 0, guard);
        poster.clause({negation(guard), that(rest, at_most, std::abs(divisor) - 1)});
        poster.clause({negation(guard), that(rest, greater, -std::abs(divisor))});
    }
}

void post_power(Poster& poster, Term base, Term exponent, Term power) {
    poster.spend(20 * poster.size(base) * poster.size(exponent));
    for (const int value : poster.values(exponent))
        post_mapping(
            poster, base, [value](Integer each) { return raised(each, value); }, power,
            poster.size(exponent) == 1 ? poster.always() : that(exponent, equal, value));
}

void post_absolute(Poster& poster, Term x, Term absolute) {
    for (const int sign : {1, -1}) {
        poster.linear({{sign, x}, {-1, absolute}}, Comparison::at_most, 0, poster.always());
        poster.linear({{-sign, x}, {1, absolute}}, Comparison::at_most, 0,
                      that(x, sign > 0 ? greater : at_most, 0));
    }
    if (poster.size(x) <= few_values)
        post_mapping(
            poster, x, [](Integer value) { return std::optional(std::abs(value)); }, absolute,
            poster.always());
}

/// It lies beyond all items, and no further than one of them.
void post_extreme(Poster& poster, std::span<const Term> items, Meaning meaning, Term extreme) {
    const int sign = meaning == Meaning::greatest ? 1 : -1;
    const auto reaches = [&](Term x, int value) {
        return sign > 0 ? that(x, greater, value - 1) : that(x, at_most, value);
    };
    for (const Term item : items)
        poster.linear({{sign, item}, {-sign, extreme}}, Comparison::at_most, 0, poster.always());
    if (poster.size(extreme) > few_values) {
        std::vector<Condition> chosen;
        for (const Term item : items) {
            chosen.push_back(that(poster.new_variable(0, 1), equal, 1));
            poster.linear({{sign, extreme}, {-sign, item}}, Comparison::at_most, 0, chosen.back());
        }
        return poster.clause(std::move(chosen));
    }
    for (const int value : poster.values(extreme)) {
        std::vector<Condition> clause{negation(reaches(extreme, value))};
        for (const Term item : items) clause.push_back(reaches(item, value));
        poster.clause(std::move(clause));
    }
}

void post_element(Poster& poster, Term index, std::span<const Term> items, Term item) {
    const auto is_within = [&](Integer place) { return place >= 1 && place <= std::ssize(items); };
    if (std::ranges::all_of(items, [&](Term each) { return poster.size(each) == 1; })) {
        const auto look_up = [&](Integer place) {
            return is_within(place) ? std::optional<Integer>(poster.min(items[place - 1])) : std::nullopt;
        };
        return post_mapping(poster, index, look_up, item, poster.always());
    }
    for (const int place : poster.values(index)) {
        const Condition guard = that(index, equal, place);
        is_within(place) ? poster.linear({{1, items[place - 1]}, {-1, item}}, Comparison::equal, 0, guard)
                         : poster.clause({negation(guard)});
    }
}

}  // namespace puzzlesat::frontends::flatzinc
