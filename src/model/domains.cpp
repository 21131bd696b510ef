#include "model/domains.hpp"

#include <algorithm>

#include "support/errors.hpp"

namespace puzzlesat {

Var Domains::add_empty(int low, int high) {
    if (low < -largest_value || low > largest_value || high < -largest_value || high > largest_value) {
        throw UserError("a variable's values must lie between -2^28 and 2^28");
    }
    const int word_count = std::max(high - low, 0) / word_bits + 1;
    slots_.push_back({words_.size(), word_count, low, high, 0});
    words_.resize(words_.size() + word_count);
    return {variable_count() - 1};
}

Var Domains::add(int low, int high) {
    const Var x = add_empty(low, high);
    for (int from = low; from <= high; from += word_bits) restore(x, from, low_bits(high - from + 1));
    return x;
}

Var Domains::add(std::span<const int> values) {
    if (values.empty()) return add_empty(0, 0);
    const auto [low, high] = std::minmax_element(values.begin(), values.end());
    const Var x = add_empty(*low, *high);
    for (const int value : values) {
        if (!contains(x, value)) restore(x, value, 1);
    }
    return x;
}

int Domains::min(Var x) const {
    const Slot& at = slot(x);
    int w = 0;
    while (w + 1 < at.word_count && word(at, w) == 0) ++w;
    return at.base + w * word_bits + std::countr_zero(word(at, w));
}

int Domains::max(Var x) const {
    const Slot& at = slot(x);
    int w = at.word_count - 1;
    while (w > 0 && word(at, w) == 0) --w;
    return at.base + (w + 1) * word_bits - 1 - std::countl_zero(word(at, w));
}

int Domains::rank(Var x, int value) const {
    const Slot& at = slot(x);
    int smaller = 0;
    for (int w = 0, left = value - at.base; w < at.word_count && left > 0; ++w, left -= word_bits) {
        smaller += count_bits(word(at, w) & low_bits(left));
    }
    return smaller;
}

std::vector<int> Domains::values(Var x) const {
    std::vector<int> result;
    result.reserve(size(x));
    for_each(x, [&](int value) { result.push_back(value); });
    return result;
}

}  // namespace puzzlesat
