#include "experiments/text_table.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr std::string_view label_heading = "configuration";

}  // namespace

LabelledTable::LabelledTable(std::size_t widest_label, std::vector<Column> columns)
    : columns_(std::move(columns)) {
    std::size_t room = page_width;
    for (const Column& column : columns_) room -= column.width + 1;
    label_width_ = std::max(std::min(widest_label, room), label_heading.size());
}

std::string LabelledTable::header() const {
    std::vector<std::string> headings;
    headings.reserve(columns_.size());
    for (const Column& column : columns_) headings.emplace_back(column.heading);
    return row(label_heading, headings);
}

std::string LabelledTable::row(std::string_view label, const std::vector<std::string>& cells) const {
    const std::string shown = printable(label);
    const bool fits = shown.size() <= label_width_;
    std::string text =
        fmt::format("{}{:{}}", fits ? "" : wrapped_to_page(shown), fits ? shown : "", label_width_);
    for (std::size_t i = 0; i < cells.size(); ++i)
        text += fmt::format(" {:>{}}", cells[i], columns_[i].width);
    text.erase(text.find_last_not_of(' ') + 1);
    return text += '\n';
}

std::string wrapped_to_page(std::string_view text) {
    std::string lines;
    std::size_t line_start = 0;
    for (const std::string_view word : split_words(text, " ")) {
        const bool is_full = lines.size() - line_start + word.size() >= page_width;
        if (!lines.empty()) lines += is_full ? '\n' : ' ';
        if (is_full) line_start = lines.size();
        lines += word;
    }
    return lines += '\n';
}

}  // namespace puzzlesat::experiments
