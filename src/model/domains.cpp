#include "model/domains.hpp"

#include <algorithm>
#include <utility>

#include "base/errors.hpp"

namespace puzzlesat::model {

Var Domains::add_empty(int low, int high) {
    if (low < -largest_narrow || low > largest_narrow || high < -largest_narrow || high > largest_narrow) {
        throw UserError("a variable's values must lie between -2^28 and 2^28");
    }
    const int word_count = std::max(high - low, 0) / word_bits + 1;
    slots_.push_back({0, 0, low, high, word_count, further_words_.size()});
    further_words_.resize(further_words_.size() + (word_count - 1));
    return {variable_count() - 1};
}

Var Domains::add(int low, int high) {
    const Var x = add_empty(low, high);
    for (int from = low; from <= high; from += word_bits) restore(x, from, low_bits(high - from + 1));
    return x;
}

Var Domains::add(std::span<const int> values) {
    if (values.empty()) return add_empty(0, 0);
    const auto [low, high] = std::ranges::minmax_element(values);
    const Var x = add_empty(*low, *high);
    for (const int value : values) {
        if (!contains(x, value)) restore(x, value, 1);
    }
    return x;
}

Var Domains::add(const IntegerSet& values) {
    constexpr Value widest_narrow = 1 << 16;
    // Half of what is allowed, so that the offset between two such variables fits too.
    if (std::max(-values.min(), values.max()) > largest_narrow / 2 ||
        values.max() - values.min() > widest_narrow)
        return add_wide(values);
    const Var x = add_empty(static_cast<int>(values.min()), static_cast<int>(values.max()));
    for (const auto [low, high] : values.ranges()) {
        for (auto from = static_cast<int>(low); from <= high; from += word_bits)
            restore(x, from, low_bits(high - from + 1));
    }
    return x;
}

Var Domains::add_wide(IntegerSet values) {
    if (!values.is_bounded()) throw UserError("a variable's values must lie between -2^62 and 2^62");
    slots_.push_back({0, 0, 0, 0, 0, wide_.size()});
    wide_.emplace_back();
    const Var x{variable_count() - 1};
    exchange(x, std::move(values));
    return x;
}

IntegerSet Domains::exchange(Var x, IntegerSet values) {
    assert(is_wide(x));
    slots_[x.index].size = static_cast<int>(std::min<std::uint64_t>(values.size(), largest_size));
    return std::exchange(wide_[slot(x).rest_at], std::move(values));
}

void Domains::toggle_across_words(Slot& at, int from, Word values) {
    const auto flip = [&](int w, Word bits) {
        if (bits != 0) (w == 0 ? at.first : further_words_[at.rest_at + (w - 1)]) ^= bits;
    };
    const Position start = locate(at, from);
    flip(start.word, values << start.bit);
    if (start.bit != 0) flip(start.word + 1, values >> (word_bits - start.bit));
}

Value Domains::min_of_rest(const Slot& at) const {
    if (at.is_wide()) return wide_[at.rest_at].min();
    int w = 0;
    while (w + 1 < at.word_count && word(at, w) == 0) ++w;
    return at.base + w * word_bits + std::countr_zero(word(at, w));
}

Value Domains::max(Var x) const {
    const Slot& at = slot(x);
    if (at.is_wide()) return intervals(x).max();
    int w = at.word_count - 1;
    while (w > 0 && word(at, w) == 0) --w;
    return at.base + (w + 1) * word_bits - 1 - std::countl_zero(word(at, w));
}

int Domains::rank(Var x, Value value) const {
    const Slot& at = slot(x);
    if (at.is_wide()) return static_cast<int>(intervals(x).within({min(x), value - 1}).size());
    int smaller = 0;
    Value left = value - at.base;
    for (int w = 0; w < at.word_count && left > 0; ++w, left -= word_bits)
        smaller += count_bits(word(at, w) & low_bits(left));
    return smaller;
}

Value Domains::value_at(Var x, int rank) const {
    const Slot& at = slot(x);
    if (at.is_wide()) {
        auto range = intervals(x).ranges().begin();
        for (; range->high - range->low < rank; ++range)
            rank -= static_cast<int>(range->high - range->low) + 1;
        return range->low + rank;
    }
    int w = 0;
    for (; count_bits(word(at, w)) <= rank; ++w) rank -= count_bits(word(at, w));
    Word bits = word(at, w);
    for (; rank > 0; --rank) bits &= bits - 1;
    return at.base + w * word_bits + std::countr_zero(bits);
}

std::int64_t Domains::candidate_count() const {
    std::int64_t count = 0;
    for (const Slot& at : slots_) count += at.size;
    return count;
}

std::vector<Value> Domains::values(Var x) const {
    std::vector<Value> result;
    result.reserve(size(x));
    if (!is_wide(x)) {
        for_each_narrow(x, [&](int value) { result.push_back(value); });
        return result;
    }
    for (const auto [low, high] : intervals(x).ranges()) {
        for (Value value = low; value <= high; ++value) result.push_back(value);
    }
    return result;
}

}  // namespace puzzlesat::model
