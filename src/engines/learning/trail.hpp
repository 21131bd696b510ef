#pragma once

#include <algorithm>
#include <compare>
#include <limits>
#include <vector>

#include "layers.hpp"
#include "model/integer_set.hpp"

namespace puzzlesat::engines::learning {

/// A variable, which is even, or its opposite, which is the next number. So one kind of bound does for both
/// ends.
using Side = int;

/// No value lies further from 0.
inline constexpr Value largest_bound = std::numeric_limits<int>::max() - 2;

/// The literal `side >= value`.
struct Bound {
    Side side = 0;
    int value = 0;

    static constexpr Bound of(Side side, Value value) {
        return {side, static_cast<int>(std::clamp(value, -largest_bound, largest_bound + 1))};
    }

    constexpr Bound operator~() const { return {side ^ 1, 1 - value}; }
    friend constexpr auto operator<=>(Bound, Bound) = default;
};

/// The first variable is 0.
inline constexpr Bound always{};

/// `side + offset`.
struct Shifted {
    Side side = 0;
    Value offset = 0;

    [[nodiscard]] Bound at_least(Value value) const { return Bound::of(side, value - offset); }
    [[nodiscard]] Bound at_most(Value value) const { return Bound::of(side ^ 1, offset - value); }
    Shifted operator-() const { return {side ^ 1, -offset}; }
};

/// Why a bound was set: one other bound, or a constraint that can explain it on demand.
struct Reason {
    static constexpr int decision = -1;
    static constexpr int clause = -2;
    static constexpr int listed = -3;
    static constexpr int edge = -4;
    static constexpr int edge_guard = -5;
    static constexpr int sum = -6;
    static constexpr int sum_guard = -7;

    int kind = decision;  ///< Or a side.
    int index = 0;        ///< Or a value.

    static Reason because(Bound bound) { return {bound.side, bound.value}; }
};

/// The bounds of all variables, and how they came about since the root.
class Trail {
public:
    struct Event {
        Side side;
        int before;
        int after;
        int previous;  ///< On the same side, or -1.
        int jump;      ///< The same or an earlier one, as in a skew-binary list, for searches in logarithmic
                       ///< time.
        int depth;     ///< The events of its side, up to this one.
        int level;
        Reason reason;
    };

    Side add_variable(int low, int high) {
        for (const int bound : {low, -high}) {
            lows_.push_back(bound);
            root_lows_.push_back(bound);
            latest_.push_back(-1);
        }
        return side_count() - 2;
    }

    [[nodiscard]] int side_count() const { return static_cast<int>(lows_.size()); }
    [[nodiscard]] Value low(Side side) const { return lows_[side]; }
    [[nodiscard]] Value high(Side side) const { return -Value{lows_[side ^ 1]}; }
    [[nodiscard]] Value low(Shifted x) const { return low(x.side) + x.offset; }
    [[nodiscard]] Value high(Shifted x) const { return high(x.side) + x.offset; }
    [[nodiscard]] Value root_low(Side side) const { return root_lows_[side]; }
    [[nodiscard]] bool is_fixed(Side side) const { return low(side) == high(side); }
    [[nodiscard]] bool holds(Bound bound) const { return lows_[bound.side] >= bound.value; }
    [[nodiscard]] bool fails(Bound bound) const { return lows_[bound.side ^ 1] > -bound.value; }
    [[nodiscard]] bool holds_at_root(Bound bound) const { return root_lows_[bound.side] >= bound.value; }

    [[nodiscard]] int size() const { return static_cast<int>(events_.size()); }
    [[nodiscard]] const Event& operator[](int index) const { return events_[index]; }
    [[nodiscard]] int level() const { return static_cast<int>(level_starts_.size()); }

    /// The first event after that level.
    [[nodiscard]] int end_of_level(int level) const { return level_starts_[level]; }

    /// The one that made it hold, which it must not do at the root.
    [[nodiscard]] int event_of(Bound bound) const {
        int index = latest_[bound.side];
        while (events_[index].before >= bound.value) {
            const Event& event = events_[index];
            index = event.jump >= 0 && events_[event.jump].after >= bound.value ? event.jump : event.previous;
        }
        return index;
    }

    [[nodiscard]] Value low_before(Side side, int event) const {
        int bound = lows_[side];
        for (int index = latest_[side]; index >= event;) {
            const Event& later = events_[index];
            bound = later.before;
            index = later.jump >= event ? later.jump : later.previous;
        }
        return bound;
    }

    /// It must neither hold nor fail.
    void push(Bound bound, Reason reason) {
        const int previous = latest_[bound.side];
        events_.push_back({bound.side, lows_[bound.side], bound.value, previous, jump_after(previous),
                           depth_of(previous) + 1, level(), reason});
        latest_[bound.side] = size() - 1;
        lows_[bound.side] = bound.value;
    }

    void open_level() { level_starts_.push_back(size()); }

    void backtrack(int level) {
        for (; size() > level_starts_[level]; events_.pop_back()) {
            lows_[events_.back().side] = events_.back().before;
            latest_[events_.back().side] = events_.back().previous;
        }
        level_starts_.resize(level);
    }

    /// At level 0: makes its events part of the root.
    void settle_root() {
        for (const Event& event : events_) {
            root_lows_[event.side] = event.after;
            latest_[event.side] = -1;
        }
        events_.clear();
    }

private:
    [[nodiscard]] int depth_of(int event) const { return event < 0 ? 0 : events_[event].depth; }

    /// Two jumps of one length join into one.
    [[nodiscard]] int jump_after(int previous) const {
        const int near = previous < 0 ? -1 : events_[previous].jump;
        if (near < 0) return previous;
        const int far = events_[near].jump;
        return depth_of(previous) - depth_of(near) == depth_of(near) - depth_of(far) ? far : previous;
    }

    std::vector<int> lows_;
    std::vector<int> root_lows_;
    std::vector<int> latest_;
    std::vector<Event> events_;
    std::vector<int> level_starts_;
};

}  // namespace puzzlesat::engines::learning
