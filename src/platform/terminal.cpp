#include "platform/terminal.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>
#include <unistd.h>

#include "base/text.hpp"
#include "platform/descriptors.hpp"

namespace puzzlesat::platform {

namespace {

constexpr double seconds_before_progress = 0.4;
constexpr int bar_width = 24;

std::string_view environment(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

bool colour_is_welcome() {
    return environment("NO_COLOR").empty() && environment("TERM") != "dumb";
}

std::string diagnostic(std::string_view label, std::string_view text) {
    return fmt::format("puzzlesat: {}: {}\n", label, printable(text));
}

void write_to_standard_error(std::string_view text) {
    // If this fails, there is nowhere left to say so.
    static_cast<void>(write_all(STDERR_FILENO, text));
}

ProgressLine::ProgressLine() : enabled_(::isatty(STDERR_FILENO) == 1) {}

void ProgressLine::draw(std::string_view text, std::optional<double> share) {
    if (!enabled_ || watch_.seconds() < seconds_before_progress) return;
    std::string line = fmt::format("{}, {:.1f} s", text, watch_.seconds());
    if (share) {
        const double part = std::clamp(*share, 0.0, 1.0);
        const std::string bar(static_cast<std::size_t>(part * bar_width), '#');
        line = fmt::format("[{:-<{}}] {:3}%  {}", bar, bar_width, static_cast<int>(part * 100), line);
    }
    width_ = std::max(width_, line.size());
    write_to_standard_error(fmt::format("\r{:{}}", line, width_));
}

void ProgressLine::clear() {
    if (width_ != 0) write_to_standard_error('\r' + std::string(width_, ' ') + '\r');
    width_ = 0;
}

}  // namespace puzzlesat::platform
