#include <algorithm>
#include <cerrno>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "platform/byte_source.hpp"

namespace puzzlesat::platform {

namespace {

constexpr int cancel_check_milliseconds = 50;

class FileBytes final : public ByteSource {
public:
    // Without O_NONBLOCK, opening a named pipe would wait for its writer and miss an interrupt.
    FileBytes(const std::string& path, const Deadline& deadline)
        : deadline_(deadline),
          descriptor_(path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
        if (descriptor_ < 0) throw BadBytes("cannot open: " + std::generic_category().message(errno));
    }
    FileBytes(const FileBytes&) = delete;
    FileBytes& operator=(const FileBytes&) = delete;
    ~FileBytes() override {
        if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
    }

    bool append_to(std::string& buffer) override {
        while (!exhausted_) {
            deadline_.check();
            pollfd waiting{descriptor_, POLLIN, 0};
            if (::poll(&waiting, 1, cancel_check_milliseconds) <= 0) continue;

            const std::size_t kept = buffer.size();
            buffer.resize(kept + block_size);
            const ssize_t received = ::read(descriptor_, &buffer[kept], block_size);
            const int error = errno;
            buffer.resize(kept + static_cast<std::size_t>(std::max<ssize_t>(received, 0)));
            bytes_read_ += buffer.size() - kept;
            if (received > 0) return true;
            exhausted_ = received == 0;
            if (!exhausted_ && error != EINTR && error != EAGAIN) {
                throw BadBytes("cannot read: " + std::generic_category().message(error));
            }
        }
        return false;
    }

    [[nodiscard]] std::size_t stored_bytes_read() const override { return bytes_read_; }

private:
    const Deadline& deadline_;
    int descriptor_;
    bool exhausted_ = false;
    std::size_t bytes_read_ = 0;
};

}  // namespace

std::unique_ptr<ByteSource> open_bytes(const std::string& path, const Deadline& deadline) {
    return std::make_unique<FileBytes>(path, deadline);
}

}  // namespace puzzlesat::platform
