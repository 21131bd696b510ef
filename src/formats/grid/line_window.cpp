#include "formats/grid/line_window.hpp"

#include <utility>

namespace puzzlesat::formats {

const Line* LineWindow::peek(std::size_t ahead) {
    if (ahead >= reach) return nullptr;
    try {
        while (input_ != nullptr && !fault_ && lines_.size() <= ahead) {
            const auto text = input_->next();
            if (!text) break;
            lines_.push_back(scan_line(*text, input_->line_number()));
        }
    } catch (const InputError&) {
        fault_ = std::current_exception();
    }
    if (fault_ && lines_.empty()) std::rethrow_exception(fault_);
    return ahead < lines_.size() ? &lines_[ahead] : nullptr;
}

void LineWindow::take_rest(const std::function<void(std::string_view, std::size_t)>& take) {
    for (const Line& line : std::exchange(lines_, {})) take(line.text, line.number);
    if (fault_) std::rethrow_exception(fault_);
    std::size_t size = 0;
    while (const auto text = input_ != nullptr ? input_->next() : std::nullopt) {
        size += text->size() + 1;
        if (size > LineReader::longest_line) {
            throw InputError(input_->here(),
                             "the document is longer than 256 MiB; put one puzzle on each line");
        }
        take(*text, input_->line_number());
    }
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

}  // namespace puzzlesat::formats
