#include "model/integer_set.hpp"

namespace puzzlesat::model {

IntegerSet::IntegerSet(std::vector<Value> values) {
    std::ranges::sort(values);
    for (const Value value : values) {
        if (ranges_.empty() || value > ranges_.back().high + 1) ranges_.push_back({value, value});
        ranges_.back().high = value;
    }
}

std::uint64_t IntegerSet::size() const {
    std::uint64_t count = 0;
    for (const auto [low, high] : ranges_) count += static_cast<std::uint64_t>(Int128{high} - low + 1);
    return count;
}

IntegerSet IntegerSet::within(const IntegerSet& other, int offset) const {
    IntegerSet common;
    for (auto own = ranges_.begin(), theirs = other.ranges_.begin();
         own != ranges_.end() && theirs != other.ranges_.end();) {
        const Range both{std::max(own->low, theirs->low - offset),
                         std::min(own->high, theirs->high - offset)};
        if (both.low <= both.high) common.ranges_.push_back(both);
        ++(own->high == both.high ? own : theirs);
    }
    return common;
}

IntegerSet IntegerSet::complement() const {
    IntegerSet gaps;
    Value start = -endless;
    for (const auto [low, high] : ranges_) {
        if (start < low) gaps.ranges_.push_back({start, low - 1});
        start = high + 1;
    }
    if (start <= endless) gaps.ranges_.push_back({start, endless});
    return gaps;
}

}  // namespace puzzlesat::model
