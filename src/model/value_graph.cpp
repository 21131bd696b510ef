#include "model/value_graph.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace puzzlesat::model {

ValueRange value_range(std::span<const Term> terms, const Domains& domains) {
    ValueRange range{std::numeric_limits<int>::max(), std::numeric_limits<int>::min()};
    for (const Term& term : terms) {
        const ValueRange room = domains.room(term.var);
        range.low = std::min(range.low, room.low + term.offset);
        range.high = std::max(range.high, room.high + term.offset);
    }
    return range;
}

void ValueGraph::build(std::span<const Term> terms, const Domains& domains,
                       const std::function<void()>& between) {
    values_.clear();
    starts_.assign(1, 0);
    takers_.clear();
    windows_.resize(terms.size());
    std::size_t edges = 0;
    for (const Term& term : terms) edges += domains.size(term.var);
    if (edges > takers_.capacity()) takers_.reserve(std::max(edges, 2 * takers_.capacity()));

    // A counting sort of the edges by value, 64 values at a time.
    const ValueRange range = value_range(terms, domains);
    for (int from = range.low; from <= range.high; from += Domains::word_bits) {
        std::array<std::size_t, Domains::word_bits> next{};
        Domains::Word present = 0;
        for (std::size_t t = 0; t < terms.size(); ++t) {
            windows_[t] = domains.window(terms[t].var, from - terms[t].offset);
            present |= windows_[t];
            for_each_bit(windows_[t], [&](int bit) { ++next[bit]; });
        }
        for_each_bit(present, [&](int bit) {
            const std::size_t start = starts_.back();
            values_.push_back(from + bit);
            starts_.push_back(start + next[bit]);
            next[bit] = start;
        });
        takers_.resize(starts_.back());
        for (std::size_t t = 0; t < terms.size(); ++t) {
            for_each_bit(windows_[t], [&](int bit) { takers_[next[bit]++] = static_cast<int>(t); });
        }
        if (between) between();
    }
}

}  // namespace puzzlesat::model
