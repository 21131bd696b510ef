#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/byte_source.hpp"

namespace puzzlesat::platform {

/// Streams the lines of a file, of standard input or of a string. It decompresses, gives UTF-8 whatever the
/// file's encoding, and takes LF, CRLF and CR as line ends.
class LineReader {
public:
    static constexpr std::size_t longest_line = std::size_t{1} << 28U;

    /// Opens `path`, or standard input for "-". Reading throws Stopped once `cancel` is raised.
    static std::unique_ptr<LineReader> open(const std::string& path, const CancelFlag* cancel = nullptr);

    /// The first block of a regular file or of standard input, which a later `open` still reads in full.
    /// Empty for anything else.
    static std::string peek(const std::string& path, const CancelFlag* cancel);

    /// Reads `text`, whose first line is at `start`. With line 0, locations give no line number.
    static std::unique_ptr<LineReader> from_text(std::string text, Location start);

    /// The same for a text that was made from this input, and is held to the same deadline.
    [[nodiscard]] std::unique_ptr<LineReader> part(std::string text, Location start) const;

    /// The unread text up to at least its first line's end and `least` bytes, or a block if that is less.
    std::string_view head(std::size_t least = 0);

    /// The unread text, as far as it can be had without waiting for a writer.
    std::string_view at_hand();

    /// Whether the next line is yet to be written.
    bool would_wait();

    /// The next line without its end, valid until the next call. Throws InputError if it is not text.
    std::optional<std::string_view> next();

    /// Gets a line and its number. It returns false to leave the line unread, as it must if a line end is in
    /// it.
    using Taker = std::function<bool(std::string_view line, std::size_t number)>;

    /// Offers the next lines as they stand, while they have this length and there is no need to wait for
    /// them.
    void take_lines(std::size_t length, const Taker& take);

    /// From now on, gives the parts into which `cut` divides a line, unless there are none. They share its
    /// number.
    using Cutter = std::function<std::vector<std::string_view>(std::string_view line)>;
    void cut_lines_with(Cutter cut) { cut_ = std::move(cut); }

    /// From now on, gives lines as `plain_characters` makes them. For inputs that hold no names or words.
    void use_plain_characters() { makes_plain_ = true; }

    /// From now on, reading throws Stopped once this has expired. Readers hold their own long steps to it.
    void set_deadline(const Deadline& deadline) { *deadline_ = deadline; }
    [[nodiscard]] const Deadline& deadline() const { return *deadline_; }

    /// Makes `next` give the current line once more.
    void put_back() { repeat_ = true; }

    [[nodiscard]] std::size_t line_number() const { return line_number_; }
    [[nodiscard]] std::size_t bytes_consumed() const;
    [[nodiscard]] std::string packing() const { return source_ ? source_->packing() : std::string(); }

    [[nodiscard]] bool is_compressed() const { return source_ && source_->is_compressed(); }

    /// Whether `next` never has to wait for a writer.
    [[nodiscard]] bool is_complete() const { return is_complete_; }

    /// False for an argument on one line, whose locations have no line number.
    [[nodiscard]] bool is_numbered() const { return numbered_; }

    [[nodiscard]] Location at(std::size_t line) const { return {name_, numbered_ ? line : 0}; }
    [[nodiscard]] Location here() const { return at(line_number_); }

private:
    explicit LineReader(std::string name) : name_(std::move(name)) {}

    std::optional<std::string_view> next_whole_line();

    /// Appends more input to the buffer; false at its end or at a fault.
    bool fill();

    /// The same, but a fault is thrown.
    bool fill_or_throw();

    std::string name_;
    bool numbered_ = true;
    bool is_complete_ = true;

    std::shared_ptr<Deadline> deadline_ = std::make_shared<Deadline>();
    std::size_t bytes_unchecked_ = 0;  ///< Given out since the last look at the deadline.

    std::unique_ptr<ByteSource> source_;  ///< Null if all is in the buffer.
    std::string fault_;                   ///< Why the source ended early.

    std::string buffer_;
    std::size_t position_ = 0;  ///< Where the unread part of the buffer starts.
    std::size_t bytes_dropped_ = 0;
    bool after_carriage_return_ = false;

    std::string_view line_;
    std::size_t line_number_ = 0;
    bool repeat_ = false;
    bool makes_plain_ = false;
    std::string plain_line_;

    Cutter cut_;
    std::vector<std::string_view> parts_;  ///< Those yet to come, the next one last.
};

}  // namespace puzzlesat::platform
