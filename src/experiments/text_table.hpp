#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::experiments {

/// No line of a table is longer.
inline constexpr std::size_t page_width = 100;

/// Rows of a label and some figures. Its widths are known beforehand, so a row can be printed as soon as it
/// is known.
class LabelledTable {
public:
    struct Column {
        std::string_view heading;
        std::size_t width;
    };

    LabelledTable(std::size_t widest_label, std::vector<Column> columns);

    [[nodiscard]] std::string header() const;
    /// A label that is too long gets lines of its own.
    [[nodiscard]] std::string row(std::string_view label, const std::vector<std::string>& cells) const;

private:
    std::vector<Column> columns_;
    std::size_t label_width_;
};

/// Lines that fit the page, as far as its words do.
std::string wrapped_to_page(std::string_view text);

}  // namespace puzzlesat::experiments
