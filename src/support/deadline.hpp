#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <optional>
#include <utility>

#include "support/errors.hpp"

namespace puzzlesat {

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
    Deadline(std::optional<double> seconds, const CancelFlag* cancel) : seconds_(seconds), cancel_(cancel) {}

    [[nodiscard]] bool cancelled() const {
        return cancel_ != nullptr && cancel_->load(std::memory_order_relaxed);
    }
    /// Whether it has expired, or will have within `margin` seconds.
    [[nodiscard]] bool expired(double margin = 0) const {
        return cancelled() || (seconds_ && watch_.seconds() + margin >= *seconds_);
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
    Stopwatch watch_;
    std::optional<double> seconds_;
    const CancelFlag* cancel_ = nullptr;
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

}  // namespace puzzlesat
