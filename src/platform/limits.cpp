#include "platform/limits.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/text.hpp"

namespace puzzlesat::platform {

namespace {

namespace fs = std::filesystem;

std::vector<std::string> lines_in(const fs::path& path) {
    std::vector<std::string> lines;
    std::ifstream file(path);
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

/// Nothing for `max`, -1 or 0, which all mean no limit.
std::optional<std::uint64_t> as_limit(std::string_view word) {
    const auto number = parse_integer<std::uint64_t>(word);
    return number > 0U ? number : std::nullopt;
}

std::optional<std::uint64_t> limit_in_file(const fs::path& path, int words_before = 0) {
    std::ifstream file(path);
    std::string word;
    for (int i = 0; i <= words_before; ++i) file >> word;
    return file ? as_limit(word) : std::nullopt;
}

std::optional<std::uint64_t> limit_in_variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? as_limit(value) : std::nullopt;
}

bool lists(std::string_view list, std::string_view item) {
    return std::ranges::count(split_words(list, ","), item) > 0;
}

/// The folders of this process's control group and of those above it, in each hierarchy that may have the
/// controller.
std::vector<fs::path> control_groups(const fs::path& root, std::string_view controller) {
    std::vector<fs::path> folders;
    const std::vector<std::string> mounts = lines_in(root / "proc/self/mountinfo");
    for (const std::string_view membership : lines_in(root / "proc/self/cgroup")) {
        // ID:CONTROLLERS:GROUP, with no controllers in version 2.
        const std::string_view rest = membership.substr(membership.find(':') + 1);
        const std::string_view controllers = rest.substr(0, rest.find(':'));
        if (!controllers.empty() && !lists(controllers, controller)) continue;
        const fs::path group = rest.substr(rest.find(':') + 1);
        for (const std::string& mount : mounts) {
            // ID PARENT DEVICE ROOT POINT ... - TYPE SOURCE OPTIONS
            if (mount.find(controllers.empty() ? " - cgroup2 " : " - cgroup ") == std::string::npos) continue;
            const std::vector<std::string_view> fields = split_words(mount);
            if (fields.size() < 5 || (!controllers.empty() && !lists(fields.back(), controller))) continue;
            folders.push_back(root / fs::path(fields[4]).relative_path());
            for (const fs::path& step : group.lexically_relative(fields[3])) {
                if (step == "." || step == "..") break;
                folders.push_back(folders.back() / step);
            }
        }
    }
    return folders;
}

std::atomic<std::uint64_t>& claimed() {
    static std::atomic<std::uint64_t> bytes = 0;
    return bytes;
}

}  // namespace

std::uint64_t memory_limit(const fs::path& root) {
    auto limit = static_cast<std::uint64_t>(::sysconf(_SC_PHYS_PAGES)) *
                 static_cast<std::uint64_t>(::sysconf(_SC_PAGESIZE));
    const auto hold_to = [&](std::optional<std::uint64_t> bytes) {
        limit = std::min(limit, bytes.value_or(limit));
    };
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        if (rlimit bytes{}; ::getrlimit(resource, &bytes) == 0) hold_to(bytes.rlim_cur);
    }
    for (const fs::path& group : control_groups(root, "memory")) {
        for (const char* file : {"memory.max", "memory.high", "memory.limit_in_bytes"})
            hold_to(limit_in_file(group / file));
    }
    constexpr std::uint64_t mebibyte = 1U << 20U;
    const auto for_each_cpu = limit_in_variable("SLURM_MEM_PER_CPU");
    const auto cpus = limit_in_variable("SLURM_CPUS_ON_NODE");
    if (for_each_cpu && cpus) hold_to(*for_each_cpu * *cpus * mebibyte);
    if (const auto in_all = limit_in_variable("SLURM_MEM_PER_NODE")) hold_to(*in_all * mebibyte);
    return limit;
}

unsigned usable_cpus(const fs::path& root) {
    std::uint64_t cpus = std::thread::hardware_concurrency();
#ifdef __linux__
    if (cpu_set_t allowed{}; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cpus = CPU_COUNT(&allowed);
#endif
    const auto hold_to = [&](std::optional<std::uint64_t> quota, std::optional<std::uint64_t> period) {
        if (quota && period) cpus = std::min(cpus, (*quota + *period - 1) / *period);
    };
    for (const fs::path& group : control_groups(root, "cpu")) {
        hold_to(limit_in_file(group / "cpu.max"), limit_in_file(group / "cpu.max", 1));
        hold_to(limit_in_file(group / "cpu.cfs_quota_us"), limit_in_file(group / "cpu.cfs_period_us"));
    }
    for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"})
        hold_to(limit_in_variable(name), 1);
    return std::max(static_cast<unsigned>(cpus), 1U);
}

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

}  // namespace puzzlesat::platform
