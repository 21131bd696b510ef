#include "model/interval.hpp"

#include <cmath>

namespace puzzlesat::model {

Interval products_of(Interval a, Interval b) {
    const auto [low, high] = std::minmax({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
    return {low, high};
}

Interval squares_of(Interval a) {
    const auto nearest = std::max<Int128>({0, a.low, -a.high});
    return {nearest * nearest, a.farthest() * a.farthest()};
}

/// The extremes come from the ends of the factors on each side of 0.
Interval quotients_of(Interval products, Interval factors) {
    Interval hull{products.farthest() + 1, -products.farthest() - 1};
    for (const Int128 factor : {factors.low, Int128{-1}, Int128{1}, factors.high}) {
        if (factor == 0 || !factors.has(factor)) continue;
        for (const Int128 product : {products.low, products.high})
            hull = {std::min(hull.low, -floor_of(-product, factor)),
                    std::max(hull.high, floor_of(product, factor))};
    }
    return hull;
}

Value capped_power(Value base, Value exponent) {
    Value power = 1;
    for (; exponent > 0 && base > 1 && power < IntegerSet::endless; --exponent)
        power = IntegerSet::clamped(Int128{power} * base);
    return power;
}

Value square_root(Value number) {
    auto root = static_cast<Value>(std::sqrt(static_cast<double>(number))) + 1;
    while (root * root > number) --root;
    return root;
}

}  // namespace puzzlesat::model
