#include "platform/journal.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/descriptors.hpp"

namespace puzzlesat::platform {

Journal::Journal(const std::string& path)
    : name_(path.empty() ? "standard output" : path), descriptor_(STDOUT_FILENO) {
    if (path.empty()) return;
    owned_.reset(std::fopen(path.c_str(), "ae"));
    if (!owned_) fail("write");
    descriptor_ = ::fileno(owned_.get());
    std::error_code ignored;
    is_file_ = std::filesystem::is_regular_file(path, ignored);
    // Some network file systems have no locks, which is no reason to stop.
    if (is_file_ && ::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        throw UserError(name_ + ": another process is writing to it");
}

bool Journal::replay(const std::function<void(std::string_view, const Location&)>& take,
                     bool (*is_torn)(std::string_view)) {
    if (!is_file_) return false;
    std::ifstream input(name_, std::ios::binary);
    if (!input) fail("read");
    Location where{name_, 0};
    off_t whole_bytes = 0;
    for (std::string line; std::getline(input, line); whole_bytes += static_cast<off_t>(line.size() + 1)) {
        ++where.line;
        if (input.eof() && is_torn(line)) {
            if (::ftruncate(descriptor_, whole_bytes) != 0) fail("write");
            return true;
        }
        take(line, where);
        if (input.eof()) append("\n");
    }
    if (input.bad()) fail("read");
    return false;
}

void Journal::append(std::string_view line) {
    if (!write_all(descriptor_, line)) fail("write");
}

void Journal::fail(std::string_view action) const {
    throw UserError(fmt::format("{}: cannot {}: {}", name_, action, std::generic_category().message(errno)));
}

}  // namespace puzzlesat::platform
