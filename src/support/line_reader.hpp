#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/deadline.hpp"
#include "support/errors.hpp"

namespace puzzlesat {

/// Streams the lines of a file, of standard input or of a string. It drops byte-order marks and takes
/// LF, CRLF and CR as line ends.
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

    LineReader(const LineReader&) = delete;
    LineReader& operator=(const LineReader&) = delete;
    ~LineReader();

    /// The next line without its end, valid until the next call. Throws InputError if it is not text.
    std::optional<std::string_view> next();

    /// From now on, gives the parts into which `cut` divides a line, unless there are none. They share its
    /// number.
    using Cutter = std::function<std::vector<std::string_view>(std::string_view line)>;
    void cut_lines_with(Cutter cut) { cut_ = std::move(cut); }

    /// Makes `next` give the current line once more.
    void put_back() { repeat_ = true; }

    [[nodiscard]] std::size_t line_number() const { return line_number_; }
    [[nodiscard]] std::size_t bytes_consumed() const { return bytes_dropped_ + position_; }
    [[nodiscard]] Location at(std::size_t line) const { return {name_, numbered_ ? line : 0}; }
    [[nodiscard]] Location here() const { return at(line_number_); }

private:
    explicit LineReader(std::string name) : name_(std::move(name)) {}

    std::optional<std::string_view> next_whole_line();

    /// Appends more input to the buffer; false at its end.
    bool fill();

    std::string name_;
    bool numbered_ = true;
    int descriptor_ = -1;
    bool exhausted_ = false;
    Deadline deadline_;

    std::string buffer_;
    std::size_t position_ = 0;  ///< Where the unread part of the buffer starts.
    std::size_t bytes_dropped_ = 0;
    bool after_carriage_return_ = false;

    std::string_view line_;
    std::size_t line_number_ = 0;
    bool repeat_ = false;

    Cutter cut_;
    std::vector<std::string_view> parts_;  ///< Those yet to come, the next one last.
};

}  // namespace puzzlesat
