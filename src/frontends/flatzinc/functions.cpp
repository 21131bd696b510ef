// The builtins that compute a result, as clauses, guarded sums and products.

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <map>

#include "frontends/flatzinc/poster.hpp"
#include "model/interval.hpp"
#include "model/linear.hpp"

namespace puzzlesat::frontends::flatzinc {

namespace {

using enum Relation;

/// Up to here, a clause for each value costs little and propagates better than a sum.
constexpr Value few_values = 1000;

/// `y = function(x)` where the guard holds. The function returns nothing where it is undefined.
template <class Function>
void post_mapping(Poster& poster, Term x, Function function, Term y, Condition guard) {
    std::map<Value, std::vector<Condition>> sources;
    for (const Value value : poster.values(x)) {
        const std::optional<Value> image = function(value);
        poster.clause(
            {negation(guard), that(x, not_equal, value), image ? that(y, equal, *image) : negation(guard)});
        if (image) sources[*image].push_back(that(x, equal, value));
    }
    if (guard != poster.always() || poster.size(y) > few_values + poster.size(x)) return;
    for (const Value value : poster.values(y)) {
        sources[value].push_back(that(y, not_equal, value));
        poster.clause(std::move(sources[value]));
    }
}

/// Nothing if it is undefined, or too large for any variable.
std::optional<Value> raised(Value base, Value exponent) {
    if (exponent < 0 && base == 0) return std::nullopt;
    const int sign = base < 0 && exponent % 2 != 0 ? -1 : 1;
    if (exponent < 0) return std::abs(base) == 1 ? sign : 0;
    const Value power = base == 0 && exponent > 0 ? 0 : capped_power(std::abs(base), exponent);
    return power <= largest_value ? std::optional(sign * power) : std::nullopt;
}

/// The greatest base whose power is at most `most`, which must be positive.
Value integer_root(Value most, Value exponent) {
    Value root = 0;
    for (Value bit = Value{1} << (62 / exponent); bit > 0; bit /= 2)
        root += capped_power(root + bit, exponent) <= most ? bit : 0;
    return root;
}

/// Whether a constraint for each pair of their values is smaller than a multiplier, or not much larger.
bool are_few(const Poster& poster, Term x, Term y) {
    constexpr Value few_pairs = 4096;
    return poster.size(x) * poster.size(y) <= few_pairs && !poster.is_wide(x) && !poster.is_wide(y);
}

/// A multiple of it is a sum, whose coefficients must stay below 2^62 together.
bool is_nearly_constant(const Poster& poster, Term x) {
    return poster.size(x) <= 2 && poster.farthest(x) <= largest_modest_sum;
}

/// The base is -1, 0 or 1, or the exponent is negative.
void post_powers_without_products(Poster& poster, Term base, Term exponent, Term power) {
    const Condition is_natural = that(exponent, greater, -1);
    poster.clause({is_natural, that(base, not_equal, 0)});
    poster.clause({is_natural, that(base, at_most, 1), that(power, equal, 0)});
    poster.clause({is_natural, that(base, greater, -2), that(power, equal, 0)});
    poster.clause({that(base, not_equal, 1), that(power, equal, 1)});
    poster.clause({that(base, not_equal, 0), that(exponent, at_most, 0), that(power, equal, 0)});
    if (poster.min(base) >= 0) return;
    const Term half = poster.new_variable(floor_of<Value>(poster.min(exponent), 2),
                                          floor_of<Value>(poster.max(exponent), 2));
    const Term odd = poster.new_variable(0, 1);
    poster.linear({{2, half}, {1, odd}, {-1, exponent}}, Comparison::equal, 0, poster.always());
    poster.linear({{2, odd}, {1, power}}, Comparison::equal, 1, that(base, equal, -1));
}

/// Each power is the one before it times the base, as far as the exponent goes. The higher the power, the
/// smaller the base must be, so the multipliers take ever narrower copies of it, and the last powers are
/// lists.
void post_powers_by_products(Poster& poster, Term base, Term exponent, Term power) {
    constexpr Value few_bases = 64;
    const Value farthest = std::max<Value>(poster.farthest(power), 1);
    const Value highest = std::min<Value>(
        poster.max(exponent), static_cast<Value>(std::bit_width(static_cast<std::uint64_t>(farthest))));
    poster.clause({that(exponent, at_most, highest), that(base, at_most, 1)});
    poster.clause({that(exponent, at_most, highest), that(base, greater, -2)});
    poster.clause({that(exponent, not_equal, 0), that(power, equal, 1)});
    poster.linear({{1, base}, {-1, power}}, Comparison::equal, 0, that(exponent, equal, 1));

    const auto is_listed = [&](Term factor) {
        return poster.size(factor) <= few_bases && !poster.is_wide(factor);
    };
    Term factor = base;
    Term so_far = base;
    for (Value k = 2; k <= highest; ++k) {
        const Condition is_reached = that(exponent, greater, k - 1);
        if (const Value reach = integer_root(farthest, k);
            !is_listed(factor) && reach < poster.farthest(factor)) {
            const Term copy = poster.new_variable(poster.min(base) < 0 ? -reach : 0, reach);
            poster.linear({{1, std::exchange(factor, copy)}, {-1, copy}}, Comparison::equal, 0, is_reached);
        }
        if (is_listed(factor)) {
            post_mapping(
                poster, factor, [k](Value each) { return raised(each, k); }, power, that(exponent, equal, k));
            continue;
        }
        const Value most = capped_power(poster.farthest(factor), k);
        const Term next = poster.new_variable(poster.min(base) < 0 && k % 2 == 1 ? -most : 0, most);
        poster.product({std::exchange(so_far, next), factor, next}, is_reached);
        poster.linear({{1, so_far}, {-1, power}}, Comparison::equal, 0, that(exponent, equal, k));
    }
}

}  // namespace

void post_product(Poster& poster, Term x, Term y, Term product) {
    if (x.var == y.var && poster.size(x) <= few_values && !poster.is_wide(x) && !poster.is_wide(product)) {
        return post_mapping(
            poster, x, [&](Value value) { return std::optional(value * (value - x.offset + y.offset)); },
            product, poster.always());
    }
    if (poster.size(x) > poster.size(y)) std::swap(x, y);
    if (!is_nearly_constant(poster, x) && (!are_few(poster, x, y) || poster.is_wide(product)))
        return poster.product({x, y, product}, poster.always());
    for (const Value value : poster.values(x))
        poster.linear({{value, y}, {-1, product}}, Comparison::equal, 0, that(x, equal, value));
}

/// `x = y * quotient + rest`, where the rest is smaller than y and has no other sign than x.
void post_division(Poster& poster, Term x, Term y, Meaning meaning, Term result) {
    const bool wants_rest = meaning == Meaning::modulo;
    poster.clause({that(y, not_equal, 0)});
    if (poster.size(y) == 1 && poster.size(x) <= few_values && poster.min(y) != 0) {
        const auto divide = [&](Value value) {
            return std::optional(wants_rest ? value % poster.min(y) : value / poster.min(y));
        };
        return post_mapping(poster, x, divide, result, poster.always());
    }
    const auto smallest_divisor = std::max<Value>({1, poster.min(y), -poster.max(y)});
    const Value most = wants_rest ? poster.farthest(x) / smallest_divisor : poster.farthest(y);
    const bool is_positive = poster.min(x) >= 0 && (!wants_rest || poster.min(y) >= 0);
    const Term other = poster.new_variable(is_positive ? 0 : -most, most);
    const Term quotient = wants_rest ? other : result;
    const Term rest = wants_rest ? result : other;
    poster.clause({that(x, greater, 0), that(rest, at_most, 0)});
    poster.clause({that(x, at_most, -1), that(rest, greater, -1)});
    if (is_nearly_constant(poster, y) || (are_few(poster, y, quotient) && !poster.is_wide(x))) {
        for (const Value divisor : poster.values(y)) {
            const Condition guard = that(y, equal, divisor);
            poster.linear({{divisor, quotient}, {1, rest}, {-1, x}}, Comparison::equal, 0, guard);
            poster.clause({negation(guard), that(rest, at_most, std::abs(divisor) - 1)});
            poster.clause({negation(guard), that(rest, greater, -std::abs(divisor))});
        }
        return;
    }
    const Term multiple =
        poster.new_variable(std::min<Value>(poster.min(x), 0), std::max<Value>(poster.max(x), 0));
    poster.product({y, quotient, multiple}, poster.always());
    poster.linear({{1, multiple}, {1, rest}, {-1, x}}, Comparison::equal, 0, poster.always());
    for (const int sign : {1, -1}) {
        if (sign > 0 ? poster.max(rest) < 0 : poster.min(rest) >= 0) continue;
        poster.linear({{sign, rest}, {-1, y}}, Comparison::at_most, -1, that(y, greater, 0));
        poster.linear({{sign, rest}, {1, y}}, Comparison::at_most, -1, that(y, at_most, -1));
    }
}

void post_power(Poster& poster, Term base, Term exponent, Term power) {
    if (!are_few(poster, base, exponent)) {
        post_powers_without_products(poster, base, exponent, power);
        return post_powers_by_products(poster, base, exponent, power);
    }
    for (const Value value : poster.values(exponent))
        post_mapping(
            poster, base, [value](Value each) { return raised(each, value); }, power,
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
            poster, x, [](Value value) { return std::optional(std::abs(value)); }, absolute, poster.always());
}

void post_extreme(Poster& poster, std::span<const Term> items, Meaning meaning, Term extreme) {
    poster.add_global(Extremum{meaning == Meaning::greatest, {items.begin(), items.end()}, extreme});
}

void post_element(Poster& poster, Term index, std::span<const Term> items, Term item) {
    const auto is_within = [&](Value place) { return place >= 1 && place <= std::ssize(items); };
    if (std::ranges::all_of(items, [&](Term each) { return poster.size(each) == 1; })) {
        const auto look_up = [&](Value place) {
            return is_within(place) ? std::optional<Value>(poster.min(items[place - 1])) : std::nullopt;
        };
        return post_mapping(poster, index, look_up, item, poster.always());
    }
    poster.add_global(Element{index, {items.begin(), items.end()}, item});
}

}  // namespace puzzlesat::frontends::flatzinc
