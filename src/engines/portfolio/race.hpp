#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include "engines/engine.hpp"
#include "platform/executor.hpp"

namespace puzzlesat::engines {

/// Walks that run on threads of their own, until one finds a solution or the race is destroyed.
class Race {
public:
    explicit Race(Executor executor) : executor_(std::move(executor)) {}
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;
    ~Race() { finish(); }

    /// The walk must outlive the race. False if no thread could be had.
    bool enter(Engine& walk);

    [[nodiscard]] bool is_over() const { return is_over_; }

    /// Stops the walks and waits for them. Gives the solution, if one of them found any.
    std::optional<Assignment> finish();

private:
    void run(Engine& walk);

    Executor executor_;
    CancelFlag is_over_ = false;
    std::mutex mutex_;
    std::optional<Assignment> solution_;
    std::vector<Executor::Thread> threads_;
};

}  // namespace puzzlesat::engines
