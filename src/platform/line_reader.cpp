#include "platform/line_reader.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>
#include <utility>

#include "base/unicode.hpp"

namespace puzzlesat::platform {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// The reader with which `peek` looked at standard input, which there is one of in a process.
std::unique_ptr<LineReader>& peeked_input() {
    static std::unique_ptr<LineReader> reader;
    return reader;
}

bool is_regular_file(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(path == "-" ? "/dev/stdin" : path, ignored);
}

}  // namespace

std::unique_ptr<LineReader> LineReader::open(const std::string& path, const CancelFlag* cancel) {
    if (path == "-" && peeked_input()) return std::move(peeked_input());
    std::unique_ptr<LineReader> reader(new LineReader(path == "-" ? "<stdin>" : path));
    reader->set_deadline({std::nullopt, cancel});
    reader->is_complete_ = is_regular_file(path);
    try {
        reader->source_ = decoded(unpacked(open_bytes(path, *reader->deadline_)));
    } catch (const BadBytes& error) {
        throw InputError(reader->at(0), error.what());
    }
    return reader;
}

std::string LineReader::peek(const std::string& path, const CancelFlag* cancel) {
    if (path != "-" && !is_regular_file(path)) return {};
    try {
        std::unique_ptr<LineReader> reader = open(path, cancel);
        std::string head(reader->head());
        if (path == "-") peeked_input() = std::move(reader);
        return head;
    } catch (const InputError&) {
        return {};  // It is reported when the input's turn comes.
    }
}

std::unique_ptr<LineReader> LineReader::from_text(std::string text, Location start) {
    std::unique_ptr<LineReader> reader(new LineReader(std::move(start.file)));
    reader->numbered_ = start.line != 0;
    reader->line_number_ = reader->numbered_ ? start.line - 1 : 0;
    reader->buffer_ = std::move(text);
    return reader;
}

std::unique_ptr<LineReader> LineReader::part(std::string text, Location start) const {
    std::unique_ptr<LineReader> reader = from_text(std::move(text), std::move(start));
    reader->deadline_ = deadline_;
    return reader;
}

std::string_view LineReader::head(std::size_t least) {
    const auto unread = [&] { return std::string_view(buffer_).substr(position_); };
    while (unread().size() < ByteSource::block_size &&
           (unread().size() < least || unread().find_first_of("\r\n") == std::string_view::npos)) {
        if (!fill()) break;
    }
    return unread().substr(unread().starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string_view LineReader::at_hand() {
    std::string_view unread =
        is_complete_ ? head(ByteSource::block_size / 8) : std::string_view(buffer_).substr(position_);
    if (after_carriage_return_ && unread.starts_with('\n')) unread.remove_prefix(1);
    return unread;
}

bool LineReader::would_wait() {
    return !is_complete_ && !repeat_ && parts_.empty() &&
           at_hand().find_first_of("\r\n") == std::string_view::npos;
}

std::size_t LineReader::bytes_consumed() const {
    const std::size_t consumed = bytes_dropped_ + position_;
    if (!source_ || consumed == 0) return consumed;
    const double share = static_cast<double>(consumed) / static_cast<double>(bytes_dropped_ + buffer_.size());
    return static_cast<std::size_t>(share * static_cast<double>(source_->stored_bytes_read()));
}

bool LineReader::fill() {
    if (source_) deadline_->check();
    bytes_dropped_ += position_;
    buffer_.erase(0, std::exchange(position_, 0));
    const std::size_t kept = buffer_.size();
    try {
        return source_ && fault_.empty() && source_->append_to(buffer_);
    } catch (const BadBytes& error) {
        buffer_.resize(kept);
        fault_ = error.what();
        return false;
    }
}

bool LineReader::fill_or_throw() {
    if (fill()) return true;
    if (!fault_.empty()) throw InputError(here(), fault_);
    return false;
}

std::optional<std::string_view> LineReader::next() {
    if (std::exchange(repeat_, false)) return line_;
    // Text that is in the buffer already never comes to `fill`.
    bytes_unchecked_ += line_.size() + 1;
    if (bytes_unchecked_ > ByteSource::block_size) {
        bytes_unchecked_ = 0;
        deadline_->check();
    }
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

void LineReader::take_lines(std::size_t length, const Taker& take) {
    while (!repeat_ && parts_.empty()) {
        const bool ends_last_line = after_carriage_return_ && buffer_[position_] == '\n';
        const std::size_t start = position_ + (ends_last_line ? 1 : 0);
        if (start + length >= buffer_.size()) {
            if (is_complete_ && fill()) continue;
            return;
        }
        const char end = buffer_[start + length];
        if ((end != '\n' && end != '\r') || !take({&buffer_[start], length}, line_number_ + 1)) return;
        ++line_number_;
        position_ = start + length + 1;
        after_carriage_return_ = end == '\r';
    }
}

std::optional<std::string_view> LineReader::next_whole_line() {
    if (position_ == buffer_.size() && !fill_or_throw()) return std::nullopt;
    if (std::exchange(after_carriage_return_, false) && buffer_[position_] == '\n') {
        if (++position_ == buffer_.size() && !fill_or_throw()) return std::nullopt;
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
    } while (fill_or_throw());
    if (end == 0) throw InputError(here(), "this is binary data, or UTF-16 without a byte-order mark");

    line_ = std::string_view(buffer_).substr(position_, length);
    position_ = std::min(position_ + length + 1, buffer_.size());
    after_carriage_return_ = end == '\r';
    // Files that were joined end to end have a mark at each seam, not only on line 1.
    while (line_.starts_with(byte_order_mark)) line_.remove_prefix(byte_order_mark.size());
    if (makes_plain_ && !is_ascii(line_)) {
        plain_line_ = plain_characters(line_);
        line_ = plain_line_;
    }
    return line_;
}

}  // namespace puzzlesat::platform
