#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <limits>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "base/errors.hpp"

namespace puzzlesat::base {

/// Raised from another thread or a signal handler to stop work early.
using CancelFlag = std::atomic<bool>;

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(Clock::now() - start_).count();
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

/// When to give up: after a time limit, or once a flag is raised. By default, never.
class Deadline {
public:
    Deadline() = default;
    Deadline(std::optional<double> seconds, const CancelFlag* cancel)
        : seconds_(seconds.value_or(never)), cancel_(cancel) {}

    /// This one, but after so many seconds from now at the latest.
    [[nodiscard]] Deadline within(double seconds) const {
        Deadline sooner = *this;
        sooner.seconds_ = std::min(seconds_, watch_.seconds() + seconds);
        return sooner;
    }

    /// This one, but also once the flag is raised, which says that the work is no longer needed.
    [[nodiscard]] Deadline unless(const CancelFlag& is_needless) const {
        Deadline sooner = *this;
        sooner.is_needless_ = &is_needless;
        return sooner;
    }

    [[nodiscard]] bool has_limit() const { return seconds_ != never; }
    [[nodiscard]] bool cancelled() const {
        return cancel_ != nullptr && cancel_->load(std::memory_order_relaxed);
    }
    /// Whether it has expired, or will have within `margin` seconds.
    [[nodiscard]] bool expired(double margin = 0) const {
        return cancelled() || (is_needless_ != nullptr && is_needless_->load(std::memory_order_relaxed)) ||
               (has_limit() && watch_.seconds() + margin >= seconds_);
    }

    /// Why the deadline has expired, for the user.
    [[nodiscard]] const char* reason() const {
        return cancelled() ? "interrupted" : "the time limit was reached";
    }

    /// Throws Stopped if `expired(margin)`.
    void check(double margin = 0) const {
        if (expired(margin)) throw Stopped(reason());
    }

private:
    static constexpr double never = std::numeric_limits<double>::infinity();

    Stopwatch watch_;
    double seconds_ = never;
    const CancelFlag* cancel_ = nullptr;
    const CancelFlag* is_needless_ = nullptr;
};

/// Checks a deadline about once a millisecond, in a loop whose rounds may take nanoseconds or seconds.
class DeadlinePacer {
public:
    explicit DeadlinePacer(const Deadline& deadline) : deadline_(deadline) {}

    /// Throws Stopped once the deadline is seen to have expired.
    void tick() {
        if (--ticks_left_ > 0) return;
        deadline_.check();
        const bool too_soon = std::exchange(watch_, {}).seconds() < 1e-3;
        ticks_left_ = stride_ = std::clamp(too_soon ? 2 * stride_ : stride_ / 2, 1, longest_stride);
    }

private:
    static constexpr int longest_stride = 256;

    const Deadline& deadline_;
    Stopwatch watch_;
    int stride_ = 1;
    int ticks_left_ = 1;
};

/// A sort that a deadline can stop.
template <class Item>
void sort_paced(std::span<Item> items, DeadlinePacer& pacer) {
    std::sort(items.begin(), items.end(), [&](const Item& a, const Item& b) {
        pacer.tick();
        return a < b;
    });
}

/// An `assign` that a deadline can stop: the first touch of fresh memory takes a second or so for each
/// gigabyte.
template <class Item>
void assign_paced(std::vector<Item>& items, std::size_t count, const Item& value, const Deadline& deadline) {
    constexpr std::size_t portion = std::size_t{1} << 20U;
    items.clear();
    items.reserve(count);
    for (; count - items.size() > portion; deadline.check()) items.resize(items.size() + portion, value);
    items.resize(count, value);
}

/// Runs a phase and adds its time to a total, also if it is stopped by an exception.
template <class Phase>
auto timed(double& total, Phase phase) {
    struct Timer {
        double& total;
        Stopwatch watch;
        ~Timer() { total += watch.seconds(); }
    } const timer{total, {}};
    return phase();
}

/// As times are printed.
inline double to_microsecond(double seconds) {
    return std::round(seconds * 1e6) / 1e6;
}

}  // namespace puzzlesat::base
