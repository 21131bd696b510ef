#include "platform/process.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <system_error>
#include <thread>
#include <vector>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/errors.hpp"
#include "platform/output_file.hpp"

namespace puzzlesat::platform {

namespace {

UserError cannot_run(const std::string& program, int error) {
    return UserError{"cannot run " + program + ": " + std::generic_category().message(error)};
}

/// Starts `script` with `first` as `$0` and `command` as `$@`, so that the shell never reads their words.
/// `channel`, if given, is its standard input and output. Throws UserError.
pid_t spawn_in_shell(const char* script, const std::string& first, const std::vector<std::string>& command,
                     int channel = -1) {
    std::vector<std::string> words{"/bin/sh", "-c", script, first};
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    if (channel >= 0) {
        ::posix_spawn_file_actions_adddup2(&actions, channel, STDIN_FILENO);
        ::posix_spawn_file_actions_adddup2(&actions, channel, STDOUT_FILENO);
    }
    pid_t child = 0;
    const int error = ::posix_spawn(&child, pointers[0], &actions, nullptr, pointers.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw cannot_run(command.front(), error);
    return child;
}

/// Ctrl-C reaches the child too, so the deadline comes before its status.
int await_child(pid_t child, const Deadline& deadline) {
    int status = 0;
    while (::waitpid(child, &status, WNOHANG) == 0) {
        if (deadline.expired()) ::kill(child, SIGKILL);
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    if (status != 0) deadline.check();
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) throw Stopped("interrupted");
    return status;
}

}  // namespace

Coprocess::Coprocess(const std::vector<std::string>& command) {
    // Unlike a pipe, a socket can be written to without a SIGPIPE.
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
        throw cannot_run(command.front(), errno);
    try {
        child_ = spawn_in_shell(R"(trap '' INT TERM HUP && exec "$@" 2>&1)", "sh", command, ends[1]);
    } catch (const UserError&) {
        for (const int end : ends) ::close(end);
        throw;
    }
    ::close(ends[1]);
    channel_ = ends[0];
}

Coprocess::~Coprocess() {
    ::close(channel_);
    ::kill(child_, SIGKILL);
    while (::waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
}

Coprocess::Reply Coprocess::ask(std::string_view question, std::string_view terminator) const {
    std::string text;
    std::array<char, 1 << 14> buffer{};
    while (!text.ends_with(terminator)) {
        pollfd ready{channel_, static_cast<short>(question.empty() ? POLLIN : POLLIN | POLLOUT), 0};
        if (::poll(&ready, 1, -1) < 0) continue;
        if (ready.revents == POLLOUT) {
            const ssize_t sent =
                ::send(channel_, question.data(), question.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
            if (sent > 0) question.remove_prefix(static_cast<std::size_t>(sent));
            continue;
        }
        const ssize_t size = ::recv(channel_, buffer.data(), buffer.size(), MSG_DONTWAIT);
        if (size <= 0) return {text, false};
        text.append(buffer.data(), static_cast<std::size_t>(size));
    }
    text.resize(text.size() - terminator.size());
    return {text, true};
}

TemporaryDirectory::TemporaryDirectory() {
    std::error_code error;
    std::string path = std::filesystem::temp_directory_path(error) / "puzzlesat-XXXXXX";
    if (!error && ::mkdtemp(path.data()) == nullptr) error.assign(errno, std::generic_category());
    if (error) throw UserError("cannot make a temporary folder: " + error.message());
    folder_ = std::filesystem::absolute(path);
}

TemporaryDirectory::~TemporaryDirectory() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
}

void TemporaryDirectory::write(const std::string& name, std::string_view content) const {
    std::error_code ignored;  // Writing says what is wrong.
    std::filesystem::create_directories((folder_ / name).parent_path(), ignored);
    write_whole_file(folder_ / name, content);
}

std::string TemporaryDirectory::read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return content.str();
}

TemporaryDirectory::Outcome TemporaryDirectory::run(const std::vector<std::string>& command,
                                                    const Deadline& deadline) const {
    // posix_spawn has no portable way to change the folder.
    const pid_t child =
        spawn_in_shell(R"(cd "$0" && exec "$@" </dev/null >.messages 2>&1)", folder_, command);
    const int status = await_child(child, deadline);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read(".messages")};
}

}  // namespace puzzlesat::platform
