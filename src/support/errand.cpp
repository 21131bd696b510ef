#include "support/errand.hpp"

#include <chrono>
#include <system_error>

namespace puzzlesat {

int Errand::run(const std::function<int()>& work, const Deadline& deadline, int if_left) {
    finish();
    try {
        result_ = std::async(std::launch::async, work);
    } catch (const std::system_error&) {
        return work();
    }
    while (result_.wait_for(std::chrono::milliseconds(10)) != std::future_status::ready) {
        if (!deadline.expired()) continue;
        const std::scoped_lock lock(mutex_);
        is_left_ = true;
        return if_left;
    }
    return result_.get();
}

void Errand::finish() {
    if (!result_.valid()) return;
    result_.wait();
    is_left_ = false;
    result_.get();
}

}  // namespace puzzlesat
