#include "platform/limits.hpp"

#include "harness/catch.hpp"
#include "harness/program.hpp"

namespace puzzlesat::test {

namespace {

/// A folder that stands for the machine's root.
class Machine {
public:
    Machine(std::initializer_list<std::pair<std::string, std::string>> files) {
        for (const auto& [name, content] : files) {
            std::filesystem::create_directories(std::filesystem::path(scratch_.path(name)).parent_path());
            scratch_.write(name, content);
        }
    }

    [[nodiscard]] std::string root() const { return scratch_.path(""); }

private:
    Scratch scratch_;
};

}  // namespace

TEST_CASE("the tightest limit above a control group of version 2 holds") {
    const Machine machine{{"proc/self/cgroup", "0::/user.slice/job.scope/task\n"},
                          {"proc/self/mountinfo", "30 1 0:26 / /sys/fs/cgroup rw - cgroup2 cgroup2 rw\n"},
                          {"sys/fs/cgroup/user.slice/memory.max", "9000000\n"},
                          {"sys/fs/cgroup/user.slice/cpu.max", "50000 100000\n"},
                          {"sys/fs/cgroup/user.slice/job.scope/memory.max", "7000000\n"},
                          {"sys/fs/cgroup/user.slice/job.scope/task/memory.max", "max\n"},
                          {"sys/fs/cgroup/other.slice/memory.max", "1000\n"}};
    CHECK(memory_limit(machine.root()) == 7'000'000);
    CHECK(usable_cpus(machine.root()) == 1);
}

TEST_CASE("control groups of version 1 hold, also where a container sees only its own") {
    const Machine machine{{"proc/self/cgroup", "5:memory:/slurm/job_7\n3:cpu,cpuacct:/box/a\n"},
                          {"proc/self/mountinfo",
                           "31 1 0:27 / /sys/fs/cgroup/memory rw - cgroup cgroup rw,memory\n"
                           "32 1 0:28 /box/a /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu,cpuacct\n"},
                          {"sys/fs/cgroup/memory/memory.limit_in_bytes", "9223372036854771712\n"},
                          {"sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "5000000\n"},
                          {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "100000\n"},
                          {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"}};
    CHECK(memory_limit(machine.root()) == 5'000'000);
    CHECK(usable_cpus(machine.root()) == 1);
}

TEST_CASE("Slurm's allocation limits a formula") {
    const Outcome outcome = puzzlesat_in_shell(
        R"(SLURM_MEM_PER_NODE=50 "$0" solve latin - --engine sat --presolve none)", std::string(3600, '.'));
    CHECK_CONTAINS(outcome.out + outcome.err, "memory");
}

}  // namespace puzzlesat::test
