#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <functional>
#include <vector>

#include "formats/grid/line.hpp"
#include "platform/line_reader.hpp"

namespace puzzlesat::formats {

/// Scanned lines with lookahead. It reads no further than it is asked to look.
class LineWindow {
public:
    /// How far a reader may look ahead, which bounds its memory.
    static constexpr std::size_t reach = 4096;

    explicit LineWindow(LineReader& input) : input_(&input) {}
    explicit LineWindow(std::vector<Line> lines)
        : lines_(std::make_move_iterator(lines.begin()), std::make_move_iterator(lines.end())) {}

    /// The line `ahead` of the current one; null at the end or out of reach. Valid until it is dropped.
    /// A fault in the input acts as its end, until all lines before it are dropped: then it is thrown.
    const Line* peek(std::size_t ahead = 0);

    /// The position of the first line from `from` on that is not blank, a comment or a rule.
    std::size_t next_content(std::size_t from);

    [[nodiscard]] bool is_empty() const { return lines_.empty() && !fault_; }

    /// Whether a first `peek` would have to wait for a writer.
    [[nodiscard]] bool would_wait() const { return is_empty() && input_ != nullptr && input_->would_wait(); }

    /// The text below the window, as far as it is at hand.
    [[nodiscard]] std::string_view unscanned() const { return input_ != nullptr ? input_->at_hand() : ""; }

    void drop(std::size_t count = 1) {
        lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(count));
    }

    /// Passes on all lines that are left, without scanning them. Throws InputError if they are too much to
    /// hold.
    void take_rest(const std::function<void(std::string_view text, std::size_t number)>& take);

private:
    LineReader* input_ = nullptr;
    std::deque<Line> lines_;
    std::exception_ptr fault_;
};

}  // namespace puzzlesat::formats
