#include "engines/portfolio/race.hpp"

#include <new>

namespace puzzlesat::engines {

bool Race::enter(Engine& walk) {
    Executor::Thread& thread = threads_.emplace_back();
    thread = executor_.start([this, &walk] { run(walk); });
    return thread.joinable();
}

void Race::run(Engine& walk) {
    try {
        if (walk.solve({}, {Deadline(std::nullopt, &is_over_), std::nullopt}) != Verdict::solved) return;
        const std::scoped_lock lock(mutex_);
        if (!solution_) solution_ = walk.solution();
        is_over_ = true;
    } catch (const std::bad_alloc&) {
        return;  // The others go on without this one.
    }
}

std::optional<Assignment> Race::finish() {
    is_over_ = true;
    threads_.clear();
    return std::move(solution_);
}

}  // namespace puzzlesat::engines
