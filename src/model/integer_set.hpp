#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::model {

/// What a variable can take.
using Value = std::int64_t;

/// No value lies further from 0, so the sum or difference of two cannot overflow.
inline constexpr Value largest_value = (Value{1} << 62U) - 1;

/// For products of values, and sums of those.
__extension__ using Int128 = __int128;

constexpr Int128 magnitude(Int128 number) {
    return number < 0 ? -number : number;
}

/// The quotient, rounded down.
template <class Number>
constexpr Number floor_of(Number above, Number below) {
    return above / below - (above % below != 0 && (above < 0) != (below < 0) ? 1 : 0);
}

/// Ranges that rise, with a gap between any two.
class IntegerSet {
public:
    struct Range {
        Value low;
        Value high;
        friend bool operator==(Range, Range) = default;
    };

    /// It lies beyond every value, and so stands for "no bound".
    static constexpr Value endless = largest_value + 1;

    /// The number, or `endless` with its sign if it is no value.
    static constexpr Value clamped(Int128 number) {
        return static_cast<Value>(std::clamp<Int128>(number, -endless, endless));
    }

    IntegerSet() = default;
    IntegerSet(Value low, Value high) {
        if (low <= high) ranges_.push_back({low, high});
    }
    explicit IntegerSet(std::vector<Value> values);

    [[nodiscard]] const std::vector<Range>& ranges() const { return ranges_; }
    [[nodiscard]] bool is_empty() const { return ranges_.empty(); }

    /// An empty set has bounds too, which are 0.
    [[nodiscard]] Value min() const { return is_empty() ? 0 : ranges_.front().low; }
    [[nodiscard]] Value max() const { return is_empty() ? 0 : ranges_.back().high; }
    [[nodiscard]] bool is_bounded() const { return min() > -endless && max() < endless; }

    [[nodiscard]] std::uint64_t size() const;

    [[nodiscard]] bool contains(Value value) const {
        const auto range = std::ranges::lower_bound(ranges_, value, {}, &Range::high);
        return range != ranges_.end() && range->low <= value;
    }

    /// Its values that are also in the other set once `offset` is added to them.
    [[nodiscard]] IntegerSet within(const IntegerSet& other, int offset = 0) const;

    /// All that it lacks, from `-endless` to `endless`.
    [[nodiscard]] IntegerSet complement() const;

    friend bool operator==(const IntegerSet&, const IntegerSet&) = default;

private:
    std::vector<Range> ranges_;
};

}  // namespace puzzlesat::model
