#include "platform/outside_program.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <system_error>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "platform/usage.hpp"

namespace puzzlesat::platform {

namespace {

UserError start_failure(const std::string& program, int error) {
    return UserError{"cannot run " + in_quotes(program) + ": " + std::generic_category().message(error)};
}

/// A process group that does not outlive this object or this process. Its leader is a copy of this process
/// that only waits for a pipe to close, and then kills the group.
class GuardedGroup {
public:
    explicit GuardedGroup(const std::string& program) {
        static std::mutex mutex;
        static int highest_lifeline = 0;
        const std::scoped_lock lock(mutex);
        std::array<int, 2> ends{};
        if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw start_failure(program, errno);
        highest_lifeline = std::max({highest_lifeline, ends[0], ends[1]});
        leader_ = ::fork();
        if (leader_ == 0) guard(ends[0], highest_lifeline);
        const int error = errno;
        ::close(ends[0]);
        if (leader_ < 0) {
            ::close(ends[1]);
            throw start_failure(program, error);
        }
        lifeline_ = ends[1];
        ::setpgid(leader_, leader_);
    }
    GuardedGroup(const GuardedGroup&) = delete;
    GuardedGroup& operator=(const GuardedGroup&) = delete;
    ~GuardedGroup() {
        kill();
        ::close(lifeline_);
        while (::waitpid(leader_, nullptr, 0) < 0 && errno == EINTR) continue;
    }

    [[nodiscard]] pid_t id() const { return leader_; }
    void kill() const { ::kill(-leader_, SIGKILL); }

private:
    /// Other threads may have held locks at the fork, so this makes only system calls.
    [[noreturn]] static void guard(int lifeline, int highest) {
        sigset_t all;
        ::sigfillset(&all);
        ::sigprocmask(SIG_BLOCK, &all, nullptr);
        ::setpgid(0, 0);
        ::dup2(lifeline, STDIN_FILENO);
        // It must not hold the lifeline of another group open.
        for (int descriptor = 1; descriptor <= highest; ++descriptor) ::close(descriptor);
        for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) != 0 && errno == EINTR;) continue;
        ::kill(0, SIGKILL);
        ::_exit(0);
    }

    pid_t leader_ = 0;
    int lifeline_ = -1;
};

pid_t spawn_in_group(std::vector<std::string> words, const std::filesystem::path& output, pid_t group) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                       0600);
    ::posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    sigset_t ignored_here;
    ::sigemptyset(&ignored_here);
    for (const int signal : {SIGPIPE, SIGXFSZ}) ::sigaddset(&ignored_here, signal);
    ::posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    ::posix_spawnattr_setpgroup(&attributes, group);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    pid_t child = 0;
    const int error = ::posix_spawnp(&child, pointers[0], &actions, &attributes, pointers.data(), environ);
    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw start_failure(words[0], error);
    return child;
}

}  // namespace

bool is_program(const std::string& name) {
    const auto can_run = [](const std::filesystem::path& path) {
        std::error_code ignored;
        return std::filesystem::is_regular_file(path, ignored) && ::access(path.c_str(), X_OK) == 0;
    };
    if (name.find('/') != std::string::npos) return can_run(name);
    const char* const folders = std::getenv("PATH");
    return std::ranges::any_of(
        split_words(folders != nullptr ? folders : "/usr/bin:/bin", ":"),
        [&](std::string_view folder) { return can_run(std::filesystem::path(folder) / name); });
}

int run_outside_program(const std::vector<std::string>& command, const std::filesystem::path& output,
                        const Deadline& deadline) {
    const GuardedGroup group(command.front());
    const pid_t child = spawn_in_group(command, output, group.id());
    const Stopwatch watch;
    int status = 0;
    rusage used{};
    bool was_killed = false;
    while (::wait4(child, &status, WNOHANG, &used) == 0) {
        was_killed = deadline.expired();
        if (was_killed) {
            group.kill();
            ::kill(child, SIGKILL);  // It may have left the group.
        }
        // Its end is noticed within about a fiftieth of its time.
        std::this_thread::sleep_for(
            std::chrono::duration<double>(std::clamp(watch.seconds() / 50, 5e-5, 5e-3)));
    }
    UsageMeter::add_program(used);
    if (was_killed) throw Stopped(deadline.reason());
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

}  // namespace puzzlesat::platform
