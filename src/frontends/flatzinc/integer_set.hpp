#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::frontends::flatzinc {

using Integer = std::int64_t;

/// Ranges that rise, with a gap between any two.
class IntegerSet {
public:
    struct Range {
        Integer low;
        Integer high;
        friend bool operator==(Range, Range) = default;
    };

    /// No number in a model is as large as this, so it stands for "no bound".
    static constexpr Integer endless = Integer{1} << 53U;

    IntegerSet() = default;
    IntegerSet(Integer low, Integer high) {
        if (low <= high) ranges_.push_back({low, high});
    }
    explicit IntegerSet(std::vector<Integer> values) {
        std::ranges::sort(values);
        for (const Integer value : values) {
            if (ranges_.empty() || value > ranges_.back().high + 1) ranges_.push_back({value, value});
            ranges_.back().high = value;
        }
    }

    [[nodiscard]] const std::vector<Range>& ranges() const { return ranges_; }
    [[nodiscard]] bool is_empty() const { return ranges_.empty(); }

    /// An empty set has bounds too, which are 0.
    [[nodiscard]] Integer min() const { return is_empty() ? 0 : ranges_.front().low; }
    [[nodiscard]] Integer max() const { return is_empty() ? 0 : ranges_.back().high; }

    [[nodiscard]] Integer size() const {
        Integer count = 0;
        for (const Range range : ranges_) count += range.high - range.low + 1;
        return count;
    }

    [[nodiscard]] bool contains(Integer value) const {
        const auto range = std::ranges::lower_bound(ranges_, value, {}, &Range::high);
        return range != ranges_.end() && range->low <= value;
    }

    /// Its values that are also in the other set once `offset` is added to them.
    [[nodiscard]] IntegerSet within(const IntegerSet& other, Integer offset = 0) const {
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

    friend bool operator==(const IntegerSet&, const IntegerSet&) = default;

private:
    std::vector<Range> ranges_;
};

}  // namespace puzzlesat::frontends::flatzinc
