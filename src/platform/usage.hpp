#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include <sys/resource.h>

#include "layers.hpp"

namespace puzzlesat::platform {

struct Usage {
    double cpu_seconds = 0;
    std::uint64_t peak_bytes = 0;

    [[nodiscard]] double peak_mebibytes() const { return static_cast<double>(peak_bytes) / (1U << 20U); }
};

/// Measures one run, from the thread that makes it.
///
/// The processor time is that of this thread, of the threads that it starts, and of the programs that they
/// run. The system knows memory only by process. So the peak is that of this whole process, since the last
/// moment at which no run was under way, or else that of such a program if it is higher.
class UsageMeter {
public:
    UsageMeter();
    UsageMeter(const UsageMeter&) = delete;
    UsageMeter& operator=(const UsageMeter&) = delete;
    ~UsageMeter();

    /// Threads count once they have ended.
    [[nodiscard]] Usage read() const;

    /// The work of a new thread, made to count for the meter of this one, if it has any.
    static std::function<void()> passed_on(std::function<void()> work);
    static void add_program(const rusage& used);

    struct Others;

private:
    std::shared_ptr<Others> outer_;
    double start_;
};

}  // namespace puzzlesat::platform
