#include "support/memory_claim.hpp"

#include <algorithm>
#include <atomic>
#include <fstream>

#include <sys/resource.h>
#include <unistd.h>

namespace puzzlesat {

namespace {

std::atomic<std::uint64_t>& claimed() {
    static std::atomic<std::uint64_t> bytes = 0;
    return bytes;
}

std::uint64_t memory_limit() {
    auto limit = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    if (rlimit space{}; ::getrlimit(RLIMIT_AS, &space) == 0) {
        limit = std::min<std::uint64_t>(limit, space.rlim_cur);
    }
    if (std::uint64_t group = 0; std::ifstream("/sys/fs/cgroup/memory.max") >> group) {
        limit = std::min(limit, group);
    }
    return limit;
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
