#include "platform/executor.hpp"

#include <algorithm>
#include <system_error>
#include <utility>
#include <vector>

#include "platform/usage.hpp"

namespace puzzlesat::platform {

namespace {

/// Keeps the first exception of any thread, for the caller.
class FirstFailure {
public:
    /// False if the action threw.
    template <class Action>
    bool guard(const Action& action) {
        try {
            action();
            return true;
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!failure_) failure_ = std::current_exception();
            return false;
        }
    }

    void rethrow() const {
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    std::mutex mutex_;
    std::exception_ptr failure_;
};

}  // namespace

Executor::Executor(unsigned cores)
    : cores_(cores), idle_(std::make_shared<std::atomic<unsigned>>(cores - 1)) {}

std::jthread Executor::start(std::function<void()> work) const {
    try {
        return idle_ ? std::jthread(UsageMeter::passed_on(std::move(work))) : std::jthread();
    } catch (const std::system_error&) {
        return {};
    }
}

void Executor::for_each(std::size_t count, const std::function<bool(std::size_t)>& work) const {
    std::atomic<std::size_t> next = 0;
    FirstFailure failure;
    const auto work_on_next = [&] {
        const std::size_t index = next++;
        bool goes_on = false;
        if (index < count) failure.guard([&] { goes_on = work(index); });
        if (!goes_on) next = count;
        return goes_on;
    };
    std::vector<std::jthread> helpers;
    do {
        while (helpers.size() < idle_cores() && next + 1 < count) {
            helpers.push_back(start([&] {
                while (work_on_next()) continue;
            }));
        }
    } while (work_on_next());
    helpers.clear();
    failure.rethrow();
}

void Executor::run(const Workers& workers) const {
    FirstFailure failure;
    const auto guarded = [&](const std::function<void()>& action) {
        if (!failure.guard(action)) workers.on_failure();
    };
    std::mutex mutex;
    std::condition_variable one_ended;
    std::size_t ended = 0;
    const auto work = [&] {
        guarded(workers.work);
        const std::scoped_lock lock(mutex);
        ++ended;
        one_ended.notify_one();
    };

    const unsigned idle_before = idle_cores();
    if (idle_) *idle_ = idle_before - std::min(idle_before, workers.count - 1);
    std::vector<std::jthread> threads;
    threads.reserve(workers.count);
    for (unsigned i = 0; i < workers.count; ++i) {
        if (std::jthread thread = start(work); thread.joinable()) threads.push_back(std::move(thread));
    }
    if (threads.empty()) throw Stopped("out of memory or of threads: none could be started");

    std::unique_lock lock(mutex);
    while (
        !one_ended.wait_for(lock, std::chrono::milliseconds(50), [&] { return ended == threads.size(); })) {
        lock.unlock();
        guarded(workers.on_tick);
        lock.lock();
    }
    lock.unlock();
    threads.clear();
    *idle_ = idle_before;
    failure.rethrow();
}

void Executor::dispose(std::shared_ptr<const void> object) const noexcept {
    try {
        std::jthread thread = start([doomed = std::move(object)]() mutable { doomed.reset(); });
        if (thread.joinable()) thread.detach();
    } catch (const std::exception&) {
        return;  // The object went with the closure.
    }
}

int AbandonableTask::run(const std::function<int()>& work, const Resources& resources, int if_abandoned) {
    finish();
    thread_ = resources.executor.start([this, work] {
        try {
            result_ = work();
        } catch (...) {
            failure_ = std::current_exception();
        }
        const std::scoped_lock lock(mutex_);
        has_ended_ = true;
        ended_.notify_one();
    });
    if (!thread_.joinable()) return work();

    std::unique_lock lock(mutex_);
    while (!ended_.wait_for(lock, std::chrono::milliseconds(10), [&] { return has_ended_; })) {
        is_abandoned_ = resources.deadline.expired();
        if (is_abandoned_) return if_abandoned;
    }
    lock.unlock();
    return join();
}

int AbandonableTask::join() {
    thread_.join();
    is_abandoned_ = has_ended_ = false;
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
    return result_;
}

}  // namespace puzzlesat::platform
