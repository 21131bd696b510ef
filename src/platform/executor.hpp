#pragma once

#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

#include "base/deadline.hpp"

namespace puzzlesat::platform {

/// The one source of threads, and the count of the cores that they keep busy. Copies share that count. A
/// default-constructed executor starts no thread: its work is all done by the caller.
class Executor {
public:
    using Thread = std::jthread;

    Executor() = default;
    /// At least one, which is the caller's.
    explicit Executor(unsigned cores);

    [[nodiscard]] unsigned cores() const { return cores_; }
    /// How many more threads a lone task may keep busy. The number may rise while it runs.
    [[nodiscard]] unsigned idle_cores() const { return idle_ ? idle_->load() : 0; }

    /// A thread that is not joinable if none could be had. `work` must not throw.
    [[nodiscard]] Thread start(std::function<void()> work) const;

    /// Calls `work` with each number below `count`, on this thread and on the idle cores. No further call
    /// starts once one returns false or throws; what it threw is thrown again here.
    void for_each(std::size_t count, const std::function<bool(std::size_t)>& work) const;

    struct Workers {
        unsigned count;
        std::function<void()> work;
        std::function<void()> on_tick;     ///< Called on the caller's thread, twenty times a second.
        std::function<void()> on_failure;  ///< When either throws. It must make the other workers end.
    };
    /// Returns once all have ended, and throws the first failure. Throws Stopped if it gets no thread at all.
    void run(const Workers& workers) const;
    /// For a worker that ends: its core is idle from now on. Otherwise it stays taken until all have ended.
    void release_core() const { ++*idle_; }

    /// Lets go of the object on a thread that nobody waits for, or here if none can be had.
    void dispose(std::shared_ptr<const void> object) const noexcept;

private:
    unsigned cores_ = 1;
    std::shared_ptr<std::atomic<unsigned>> idle_;
};

/// What a piece of work may spend. Memory is claimed from one budget for the whole process: see MemoryClaim.
struct Resources {
    Deadline deadline = {};
    Executor executor = {};
};

/// Owns something that may have millions of parts. Freeing those would hold back an answer that is overdue,
/// so past the deadline the executor does it. The destructor of T must not use what T refers to.
template <class T>
class DeferredDelete {
public:
    DeferredDelete(std::shared_ptr<T> object, Resources resources)
        : object_(std::move(object)), resources_(std::move(resources)) {}
    DeferredDelete(const DeferredDelete&) = delete;
    DeferredDelete& operator=(const DeferredDelete&) = delete;
    ~DeferredDelete() {
        if (resources_.deadline.expired()) resources_.executor.dispose(std::move(object_));
    }

    T& operator*() const { return *object_; }
    T* operator->() const { return object_.get(); }

private:
    std::shared_ptr<T> object_;
    Resources resources_;
};

/// Runs work that is slow to notice a deadline on a thread of its own, so that the caller can leave on time.
/// The destructor waits for work that was abandoned.
class AbandonableTask {
public:
    /// What the work returns, or `if_abandoned` if the deadline comes first; the work then goes on. It runs
    /// on the caller's thread if no other can be had.
    int run(const std::function<int()>& work, const Resources& resources, int if_abandoned);

    /// Waits for work that was abandoned, drops its result, and throws what it threw.
    void finish() {
        if (thread_.joinable()) join();
    }

    /// For the work: whether it should stop, because the caller has left or `question` says so. The caller
    /// cannot leave during the question, so that is the one place where the work may use the caller's data.
    template <class Question>
    bool should_stop(Question question) {
        const std::scoped_lock lock(mutex_);
        return is_abandoned_ || question();
    }

private:
    int join();

    std::mutex mutex_;
    std::condition_variable ended_;
    bool is_abandoned_ = false;
    bool has_ended_ = false;
    int result_ = 0;
    std::exception_ptr failure_;
    Executor::Thread thread_;  // Last, so that the work ends before the others go.
};

}  // namespace puzzlesat::platform
