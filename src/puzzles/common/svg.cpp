#include "puzzles/common/svg.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace puzzlesat {

std::string svg_page(int width, int height, std::string_view title, std::string_view drawing) {
    constexpr int margin = 4;
    constexpr double millimetres = 180;
    const int full_width = width + 2 * margin;
    const int full_height = height + 2 * margin;
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}mm" height="{1:.4g}mm" viewBox="{2} {2} {3} {4}" {5}>
<title>{6}</title>
<rect x="{2}" y="{2}" width="{3}" height="{4}" fill="white"/>
{7}</svg>
)",
        millimetres, millimetres * full_height / full_width, -margin, full_width, full_height,
        R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle")", escape_xml(title), drawing);
}

/// Places the baseline by hand, since not every renderer knows `dominant-baseline`.
std::string svg_text(std::string_view text, double x, double y, double font_size) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", x, y + 0.36 * font_size,
                       escape_xml(text));
}

}  // namespace puzzlesat
