#include "model/domains.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace puzzlesat::model {

Var Domains::add_empty(int low, int high) {
    if (low < -largest_value || low > largest_value || high < -largest_value || high > largest_value) {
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

void Domains::toggle_across_words(Slot& at, int from, Word values) {
    const auto flip = [&](int w, Word bits) {
        if (bits != 0) (w == 0 ? at.first : further_words_[at.second_at + (w - 1)]) ^= bits;
    };
    const Position start = locate(at, from);
    flip(start.word, values << start.bit);
    if (start.bit != 0) flip(start.word + 1, values >> (word_bits - start.bit));
}

int Domains::min_of_further_words(const Slot& at) const {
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

int Domains::value_at(Var x, int rank) const {
    const Slot& at = slot(x);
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

std::vector<int> Domains::values(Var x) const {
    std::vector<int> result;
    result.reserve(size(x));
    for_each(x, [&](int value) { result.push_back(value); });
    return result;
}

}  // namespace puzzlesat::model
