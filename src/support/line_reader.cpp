#include "support/line_reader.hpp"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace puzzlesat {
namespace {

constexpr std::size_t block_size = std::size_t{1} << 16U;
constexpr int cancel_check_milliseconds = 50;
constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// What `peek` took from standard input, which there is one of in a process.
std::optional<std::string>& peeked_input() {
    static std::optional<std::string> block;
    return block;
}

}  // namespace

std::unique_ptr<LineReader> LineReader::open(const std::string& path, const CancelFlag* cancel) {
    std::unique_ptr<LineReader> reader(new LineReader(path == "-" ? "<stdin>" : path));
    reader->deadline_ = Deadline(std::nullopt, cancel);
    // Without O_NONBLOCK, opening a named pipe would wait for its writer and miss an interrupt.
    reader->descriptor_ =
        path == "-" ? STDIN_FILENO : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (reader->descriptor_ < 0) {
        throw InputError(reader->at(0), "cannot open: " + std::generic_category().message(errno));
    }
    if (path == "-" && peeked_input()) {
        reader->buffer_ = *std::exchange(peeked_input(), std::nullopt);
        reader->exhausted_ = reader->buffer_.empty();
    }
    return reader;
}

std::string LineReader::peek(const std::string& path, const CancelFlag* cancel) {
    std::error_code ignored;
    if (path != "-" && !std::filesystem::is_regular_file(path, ignored)) return {};
    try {
        const std::unique_ptr<LineReader> reader = open(path, cancel);
        reader->fill();
        if (path == "-") peeked_input() = reader->buffer_;
        return reader->buffer_.substr(reader->buffer_.starts_with(byte_order_mark) ? byte_order_mark.size()
                                                                                   : 0);
    } catch (const InputError&) {
        return {};  // It is reported when the input's turn comes.
    }
}

std::unique_ptr<LineReader> LineReader::from_text(std::string text, Location start) {
    std::unique_ptr<LineReader> reader(new LineReader(std::move(start.file)));
    reader->numbered_ = start.line != 0;
    reader->line_number_ = reader->numbered_ ? start.line - 1 : 0;
    reader->buffer_ = std::move(text);
    reader->exhausted_ = true;
    return reader;
}

LineReader::~LineReader() {
    if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
}

bool LineReader::fill() {
    bytes_dropped_ += position_;
    buffer_.erase(0, std::exchange(position_, 0));
    while (!exhausted_) {
        deadline_.check();
        pollfd waiting{descriptor_, POLLIN, 0};
        if (::poll(&waiting, 1, cancel_check_milliseconds) <= 0) continue;

        const std::size_t kept = buffer_.size();
        buffer_.resize(kept + block_size);
        const ssize_t received = ::read(descriptor_, &buffer_[kept], block_size);
        const int error = errno;
        buffer_.resize(kept + static_cast<std::size_t>(std::max<ssize_t>(received, 0)));
        if (received > 0) return true;
        if (received == 0) {
            exhausted_ = true;
        } else if (error != EINTR && error != EAGAIN) {
            throw InputError(at(0), "cannot read: " + std::generic_category().message(error));
        }
    }
    return false;
}

std::optional<std::string_view> LineReader::next() {
    if (std::exchange(repeat_, false)) return line_;
    if (parts_.empty()) {
        const std::optional<std::string_view> line = next_whole_line();
        if (line && cut_) parts_ = cut_(*line);
        if (parts_.empty()) return line;
        std::ranges::reverse(parts_);
    }
    line_ = parts_.back();
    parts_.pop_back();
    return line_;
}

std::optional<std::string_view> LineReader::next_whole_line() {
    if (position_ == buffer_.size() && !fill()) return std::nullopt;
    if (std::exchange(after_carriage_return_, false) && buffer_[position_] == '\n') {
        if (++position_ == buffer_.size() && !fill()) return std::nullopt;
    }
    ++line_number_;

    std::size_t length = 0;
    char end = '\n';
    do {
        const std::string_view unread = std::string_view(buffer_).substr(position_);
        while (length < unread.size() && unread[length] != '\n' && unread[length] != '\r' &&
               unread[length] != 0) {
            ++length;
        }
        if (length < unread.size()) {
            end = unread[length];
            break;
        }
        if (length > longest_line) throw InputError(here(), "the line is longer than 256 MiB");
    } while (fill());
    if (end == 0 && buffer_.starts_with("\x1f\x8b")) {
        throw InputError(at(0), "this is gzip data; unpack it first");
    }
    if (end == 0) throw InputError(here(), "this is binary or UTF-16 data; puzzlesat reads UTF-8 text");

    line_ = std::string_view(buffer_).substr(position_, length);
    position_ = std::min(position_ + length + 1, buffer_.size());
    after_carriage_return_ = end == '\r';
    // Files that were joined end to end have a mark at each seam, not only on line 1.
    if (line_.starts_with(byte_order_mark)) line_.remove_prefix(byte_order_mark.size());
    return line_;
}

}  // namespace puzzlesat
