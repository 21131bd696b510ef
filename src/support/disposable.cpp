#include "support/disposable.hpp"

#include <exception>
#include <thread>

namespace puzzlesat {

void dispose_elsewhere(std::shared_ptr<const void> object) noexcept {
    try {
        std::thread([doomed = std::move(object)]() mutable { doomed.reset(); }).detach();
    } catch (const std::exception&) {
        return;  // The object went with the closure.
    }
}

}  // namespace puzzlesat
