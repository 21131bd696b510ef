#include "puzzles/grid/line_window.hpp"

namespace puzzlesat {

const Line* LineWindow::peek(std::size_t ahead) {
    if (ahead >= reach) return nullptr;
    try {
        while (!fault_ && lines_.size() <= ahead) {
            const auto text = input_.next();
            if (!text) break;
            lines_.push_back(scan_line(*text, input_.line_number()));
        }
    } catch (const InputError&) {
        fault_ = std::current_exception();
    }
    if (fault_ && lines_.empty()) std::rethrow_exception(fault_);
    return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

std::size_t LineWindow::next_content(std::size_t from) {
    for (const Line* line = peek(from); line != nullptr; line = peek(++from)) {
        if (line->kind != Line::Kind::blank && line->kind != Line::Kind::comment &&
            line->kind != Line::Kind::rule) {
            break;
        }
    }
    return from;
}

}  // namespace puzzlesat
