#include "support/coprocess.hpp"

#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/errors.hpp"

namespace puzzlesat {

namespace {

UserError cannot_run(const std::string& program, int error) {
    return UserError{"cannot run " + program + ": " + std::generic_category().message(error)};
}

}  // namespace

pid_t spawn_in_shell(const char* script, const std::string& first, const std::vector<std::string>& command,
                     int channel) {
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

}  // namespace puzzlesat
