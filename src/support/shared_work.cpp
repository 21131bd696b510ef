#include "support/shared_work.hpp"

#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace puzzlesat {

void share_work(std::size_t count, const std::atomic<unsigned>* spare_threads,
                const std::function<bool(std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto work_on_next = [&] {
        try {
            if (const std::size_t index = next++; index < count && work(index)) return true;
        } catch (...) {
            const std::scoped_lock lock(mutex);
            failure = std::current_exception();
        }
        next = count;
        return false;
    };

    std::vector<std::jthread> helpers;
    do {
        try {
            while (spare_threads != nullptr && helpers.size() < *spare_threads && next + 1 < count) {
                helpers.emplace_back([&] {
                    while (work_on_next()) continue;
                });
            }
        } catch (const std::system_error&) {
            spare_threads = nullptr;  // Fewer threads will do.
        }
    } while (work_on_next());
    helpers.clear();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace puzzlesat
