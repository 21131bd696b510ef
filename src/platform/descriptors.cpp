#include "platform/descriptors.hpp"

#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.hpp"

namespace puzzlesat::platform {

namespace {

std::optional<FileIdentity> identity_if_regular(const struct stat& file) {
    return S_ISREG(file.st_mode) ? std::optional(FileIdentity{file.st_dev, file.st_ino}) : std::nullopt;
}

}  // namespace

std::optional<FileIdentity> identity_of(const std::string& path) {
    struct stat file {};
    return ::stat(path.c_str(), &file) == 0 ? identity_if_regular(file) : std::nullopt;
}

std::optional<FileIdentity> identity_of(int descriptor) {
    struct stat file {};
    return ::fstat(descriptor, &file) == 0 ? identity_if_regular(file) : std::nullopt;
}

std::optional<int> inherited_writer_of(const std::string& path) {
    struct stat file {};
    if (::stat(path.c_str(), &file) != 0) return std::nullopt;
    // Those that we open ourselves close on exec.
    const auto writes_to_it = [&](int descriptor) {
        struct stat open {};
        return ::fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino &&
               (::fcntl(descriptor, F_GETFD) & FD_CLOEXEC) == 0 &&
               (::fcntl(descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
    };
    if (writes_to_it(STDOUT_FILENO)) return STDOUT_FILENO;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator("/dev/fd", ignored)) {
        const std::optional<int> descriptor = parse_integer(entry.path().filename().string());
        if (descriptor && writes_to_it(*descriptor)) return descriptor;
    }
    return std::nullopt;
}

bool write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = ::write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd room{descriptor, POLLOUT, 0};
            ::poll(&room, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

}  // namespace puzzlesat::platform
