#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "base/deadline.hpp"

namespace puzzlesat::platform {

/// Whether the environment permits colour: NO_COLOR is unset or empty, and the terminal is not dumb.
bool colour_is_welcome();

/// `puzzlesat: LABEL: text`, as one safe line for standard error.
std::string diagnostic(std::string_view label, std::string_view text);

void write_to_standard_error(std::string_view text);

/// A status line on standard error, shown only on a terminal and only once a job has taken a while.
class ProgressLine {
public:
    ProgressLine();

    void draw(std::string_view text, std::optional<double> share);

    /// Makes way for other output.
    void clear();

private:
    bool enabled_;
    std::size_t width_ = 0;  ///< Of what is on the screen.
    Stopwatch watch_;
};

}  // namespace puzzlesat::platform
