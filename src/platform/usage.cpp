#include "platform/usage.hpp"

#include <algorithm>
#include <atomic>
#include <ctime>
#include <fstream>
#include <mutex>
#include <string>
#include <utility>

#include <sys/resource.h>

namespace puzzlesat::platform {

/// What other threads and programs have used.
struct UsageMeter::Others {
    std::mutex mutex;
    Usage sum;

    void add(Usage more) {
        const std::scoped_lock lock(mutex);
        sum = {sum.cpu_seconds + more.cpu_seconds, std::max(sum.peak_bytes, more.peak_bytes)};
    }
};

namespace {

thread_local std::shared_ptr<UsageMeter::Others> current_meter;
std::atomic<int> running_meters = 0;

constexpr std::uint64_t kibibyte = 1024;

double thread_seconds() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}

/// 0 where there is no /proc.
std::uint64_t peak_resident_bytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") continue;
    std::uint64_t size = 0;
    status >> size;
    return size * kibibyte;
}

}  // namespace

UsageMeter::UsageMeter() : outer_(std::exchange(current_meter, std::make_shared<Others>())) {
    if (running_meters++ == 0) std::ofstream("/proc/self/clear_refs") << 5;  // That forgets the peak.
    start_ = thread_seconds();
}

UsageMeter::~UsageMeter() {
    --running_meters;
    current_meter = std::move(outer_);
}

Usage UsageMeter::read() const {
    const double own = thread_seconds() - start_;
    const std::scoped_lock lock(current_meter->mutex);
    return {own + current_meter->sum.cpu_seconds,
            std::max(peak_resident_bytes(), current_meter->sum.peak_bytes)};
}

std::function<void()> UsageMeter::passed_on(std::function<void()> work) {
    if (!current_meter) return work;
    return [meter = current_meter, work = std::move(work)] {
        current_meter = meter;
        work();
        meter->add({thread_seconds(), 0});
    };
}

void UsageMeter::add_program(const rusage& used) {
    const auto seconds = [](timeval time) {
        return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
    };
    if (current_meter)
        current_meter->add({seconds(used.ru_utime) + seconds(used.ru_stime), used.ru_maxrss * kibibyte});
}

}  // namespace puzzlesat::platform
