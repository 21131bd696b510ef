#pragma once

#include <cstdint>
#include <filesystem>

#include "layers.hpp"

namespace puzzlesat::platform {

// What this process may use of the machine. Control groups of both versions count, at every level above its
// own, which is how systemd, containers and most clusters set limits. So does Slurm's allocation, since some
// clusters enforce that by other means. `root` is where /proc and /sys are found.

/// In bytes.
std::uint64_t memory_limit(const std::filesystem::path& root = "/");

/// At least 1. A quota of time is rounded up.
unsigned usable_cpus(const std::filesystem::path& root = "/");

/// A share of the memory that this process can expect to get. Big allocators claim what they are about to
/// use, so that a job too large for the machine stops with a message before the system kills it.
class MemoryClaim {
public:
    MemoryClaim() = default;
    MemoryClaim(const MemoryClaim&) = delete;
    MemoryClaim& operator=(const MemoryClaim&) = delete;
    ~MemoryClaim();

    /// False if all claims together now exceed `usable_memory()`.
    [[nodiscard]] bool grow(std::uint64_t bytes) {
        used_ += bytes;
        return used_ <= granted_ || extend();
    }

    [[nodiscard]] std::uint64_t bytes() const { return used_; }

private:
    static constexpr std::uint64_t step = std::uint64_t{1} << 22U;

    bool extend();

    std::uint64_t used_ = 0;
    std::uint64_t granted_ = step;  ///< The first step is free, so small jobs share no counter.
};

/// Half of `memory_limit`. The other half is left for growing arrays and for what a search learns.
std::uint64_t usable_memory();

}  // namespace puzzlesat::platform
