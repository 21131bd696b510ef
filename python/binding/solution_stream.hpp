#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>

#include <unistd.h>

#include "binding.hpp"

namespace puzzlesat::python {

/// Turns the callback of `enumerate` into an iterator. The search is on a thread of its own, and runs only
/// while `next` waits for it.
class SolutionStream {
public:
    SolutionStream(api::Puzzle puzzle, api::Options options)
        : puzzle_(std::move(puzzle)), options_(std::move(options)) {
        options_.cancel = &cancel_;
    }
    SolutionStream(const SolutionStream&) = delete;
    SolutionStream& operator=(const SolutionStream&) = delete;

    ~SolutionStream() {
        cancel_ = true;
        hand_over(Turn::search);
    }

    /// A forked process lacks the search's thread, and would wait for it for ever.
    struct Deleter {
        void operator()(SolutionStream* stream) const {
            if (!stream->is_forked()) std::default_delete<SolutionStream>()(stream);
        }
    };

    /// Nothing once the search has ended.
    std::optional<api::Solution> next() {
        if (is_forked()) throw api::Error("an iterator of solutions cannot go on in a forked process");
        hand_over(Turn::search);
        if (!search_.valid()) search_ = std::async(std::launch::async, [this] { return search(); });
        wait_interruptibly(cancel_, [&](auto time) {
            std::unique_lock lock(mutex_);
            return turn_changed_.wait_for(lock, time, [&] { return turn_ != Turn::search; });
        });
        return std::exchange(found_, std::nullopt);
    }

    /// After the end. Throws what the search threw.
    [[nodiscard]] api::Result result() const { return search_.get(); }

private:
    enum class Turn : std::uint8_t { caller, search, ended };

    [[nodiscard]] bool is_forked() const { return ::getpid() != process_; }

    void hand_over(Turn next) {
        {
            const std::scoped_lock lock(mutex_);
            if (turn_ != Turn::ended) turn_ = next;
        }
        turn_changed_.notify_all();
    }

    bool offer(const api::Solution& solution) {
        std::unique_lock lock(mutex_);
        if (cancel_) return false;
        found_ = solution;
        turn_ = Turn::caller;
        turn_changed_.notify_all();
        turn_changed_.wait(lock, [&] { return turn_ == Turn::search; });
        return !cancel_;
    }

    api::Result search() {
        struct Ending {
            SolutionStream& stream;
            ~Ending() { stream.hand_over(Turn::ended); }
        } const ending{*this};
        return api::enumerate(
            puzzle_, [this](const api::Solution& each) { return offer(each); }, options_);
    }

    pid_t process_ = ::getpid();
    api::Puzzle puzzle_;
    api::Options options_;
    CancelFlag cancel_ = false;
    std::mutex mutex_;
    std::condition_variable turn_changed_;
    Turn turn_ = Turn::caller;
    std::optional<api::Solution> found_;
    std::shared_future<api::Result> search_;  // Last, so that the search ends before the others go.
};

}  // namespace puzzlesat::python
