#include <string_view>

#include "base/text.hpp"
#include "puzzles/grid/forms/forms.hpp"

namespace puzzlesat {

namespace {

/// A line such as `SEARCH_START=0`.
bool is_log_line(const Line* line) {
    if (line == nullptr || line->text.ends_with(';')) return false;
    const std::size_t end = line->text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ_");
    return end != std::string::npos && end > 1 && line->text[end] == '=';
}

}  // namespace

std::unique_ptr<GridReader> open_foreign_form(LineWindow& window) {
    const std::size_t at = window.next_content(0);
    const Line* first = window.peek(at);
    if (first == nullptr) return nullptr;
    // A solver's log may show a grid, but that is its answer.
    if (is_log_line(first) && is_log_line(window.peek(at + 1)) && is_log_line(window.peek(at + 2))) {
        return refuse_file(first->number, "not a puzzle: this is a log of NAME=value lines");
    }
    return nullptr;
}

}  // namespace puzzlesat
