#include "support/memory_claim.hpp"

#include <atomic>

#include "support/resources.hpp"

namespace puzzlesat {

namespace {

std::atomic<std::uint64_t>& claimed() {
    static std::atomic<std::uint64_t> bytes = 0;
    return bytes;
}

}  // namespace

std::uint64_t usable_memory() {
    static const std::uint64_t bytes = memory_limit() / 2;
    return bytes;
}

MemoryClaim::~MemoryClaim() {
    if (granted_ > step) claimed() -= granted_ - step;
}

bool MemoryClaim::extend() {
    const std::uint64_t more = used_ - granted_ + step;
    granted_ += more;
    return (claimed() += more) <= usable_memory();
}

}  // namespace puzzlesat
