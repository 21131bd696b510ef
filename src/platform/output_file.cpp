#include "platform/output_file.hpp"

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/errors.hpp"
#include "platform/descriptors.hpp"

namespace puzzlesat::platform {
namespace {

constexpr std::size_t buffer_size = std::size_t{1} << 16U;

/// Makes the first of these files that is not there yet, and leaves its name in `path`.
template <class Name>
int create_new(std::string& path, const Name& name_of_attempt) {
    for (unsigned attempt = 1;; ++attempt) {
        path = name_of_attempt(attempt);
        const int descriptor = ::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor >= 0 || errno != EEXIST) return descriptor;
    }
}

/// The file that a path leads to, whether or not it exists yet. Nothing if it leads through a descriptor, as
/// /dev/fd/3 does.
std::optional<std::filesystem::path> follow_links(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int links = 0; links < most_links && std::filesystem::is_symlink(path, error); ++links) {
        if (std::filesystem::canonical(path.parent_path(), error).native().starts_with("/proc/"))
            return std::nullopt;
        path = path.parent_path() / std::filesystem::read_symlink(path, error);
    }
    return path;
}

}  // namespace

OutputFile::OutputFile(const std::string& path) : name_(path) {
    struct stat existing {};
    const bool exists = ::stat(path.c_str(), &existing) == 0;
    const std::optional<int> inherited =
        path.empty() || path == "-" ? STDOUT_FILENO : inherited_writer_of(path);
    const std::optional<std::filesystem::path> target = follow_links(path);
    if (inherited == STDOUT_FILENO) {
        name_ = "standard output";
        descriptor_ = STDOUT_FILENO;
    } else if (inherited) {
        descriptor_ = ::fcntl(*inherited, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    } else if (!target || (exists && !S_ISREG(existing.st_mode))) {
        descriptor_ = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    } else if (!exists || ::access(path.c_str(), W_OK) == 0) {
        static std::atomic<unsigned> serial = 0;
        replaces_file_ = exists && existing.st_size > 0;
        target_ = *target;
        descriptor_ = create_new(temporary_, [&](unsigned /*attempt*/) {
            return target->parent_path() / fmt::format(".puzzlesat-{}-{}.part", ::getpid(), serial++);
        });
        if (exists && descriptor_ >= 0) ::fchmod(descriptor_, existing.st_mode & 0777U);
    }
    if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
    if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void OutputFile::write(std::string_view text) {
    has_text_ = has_text_ || !text.empty();
    if (buffer_.size() + text.size() > buffer_size) flush();
    if (text.size() > buffer_size) return write_through(text);
    buffer_ += text;
}

std::FILE* OutputFile::stream() {
    if (!stream_) stream_.reset(::fdopen(::fcntl(descriptor_, F_DUPFD_CLOEXEC, 0), "w"));
    if (!stream_) fail();
    return stream_.get();
}

void OutputFile::flush() {
    if (stream_ && std::ferror(stream_.get()) != 0)
        std::fputc('\n', stream_.get());  // To learn the cause anew.
    if (stream_ && (std::fflush(stream_.get()) != 0 || std::ferror(stream_.get()) != 0)) fail();
    write_through(buffer_);
    buffer_.clear();
}

void OutputFile::write_through(std::string_view text) {
    if (!write_all(descriptor_, text)) fail();
}

void OutputFile::commit() {
    flush();
    if (temporary_.empty()) return;
    // Some file systems find the disk full only now, and the old file must not go before that is known.
    if (replaces_file_ && ::fsync(descriptor_) != 0 && errno != EINVAL) fail();
    if (::close(std::exchange(descriptor_, -1)) != 0) fail();
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
    temporary_.clear();
}

std::string OutputFile::commit_beside() {
    flush();
    const int placeholder = create_new(target_, [old = target_](unsigned attempt) {
        return attempt == 1 ? old + ".partial" : fmt::format("{}.partial.{}", old, attempt);
    });
    if (placeholder < 0) fail();
    ::close(placeholder);
    commit();
    return target_;
}

bool OutputFile::is_terminal() const {
    return ::isatty(descriptor_) == 1;
}

void OutputFile::fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw UserError(fmt::format("{}: cannot write: {}", name_, cause));
}

void write_whole_file(const std::string& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

}  // namespace puzzlesat::platform
