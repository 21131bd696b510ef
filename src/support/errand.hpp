#pragma once

#include <functional>
#include <future>
#include <mutex>

#include "support/deadline.hpp"

namespace puzzlesat {

/// Runs work that is slow to notice a deadline on a thread of its own, so that the caller can leave on time.
/// The destructor waits for work that was left.
class Errand {
public:
    /// What the work returns, or `if_left` if the deadline comes first; the work then goes on. It runs on the
    /// caller's thread if no other can be had.
    int run(const std::function<int()>& work, const Deadline& deadline, int if_left);

    /// Waits for work that was left, drops its result, and throws what it threw.
    void finish();

    /// For the work: whether it should stop, because the caller has left or `question` says so. The caller
    /// cannot leave during the question, so that is the one place where the work may use the caller's data.
    template <class Question>
    bool should_stop(Question question) {
        const std::scoped_lock lock(mutex_);
        return is_left_ || question();
    }

private:
    std::mutex mutex_;
    bool is_left_ = false;
    std::future<int> result_;  // Last, so that the work ends before the others go.
};

}  // namespace puzzlesat
