#pragma once

#include <cstdint>
#include <filesystem>

namespace puzzlesat {

// What this process may use of the machine. Control groups of both versions count, at every level above its
// own, which is how systemd, containers and most clusters set limits. So does Slurm's allocation, since some
// clusters enforce that by other means. `root` is where /proc and /sys are found.

/// In bytes.
std::uint64_t memory_limit(const std::filesystem::path& root = "/");

/// At least 1. A quota of time is rounded up.
unsigned usable_cpus(const std::filesystem::path& root = "/");

}  // namespace puzzlesat
