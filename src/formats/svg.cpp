#include "formats/svg.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view text_style = R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle")";

}  // namespace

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
        millimetres, millimetres * full_height / full_width, -margin, full_width, full_height, text_style,
        escape_xml(title), drawing);
}

/// Places the baseline by hand, since not every renderer knows `dominant-baseline`.
std::string svg_text(std::string_view text, double x, double y, double font_size) {
    return fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\">{}</text>\n", x, y + 0.36 * font_size,
                       escape_xml(text));
}

std::string svg_highlight(int row, int column) {
    return fmt::format(
        "<rect class=\"marked\" x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" fill=\"{3}\"/>\n",
        column * svg_cell, row * svg_cell, svg_cell, svg_highlight_colour);
}

std::string svg_sheet(std::span<const SheetEntry> entries, int room, std::string_view title) {
    // In millimetres.
    constexpr double margin = 12;
    constexpr double width = 210 - 2 * margin;
    constexpr double height = 297 - 2 * margin;
    const auto size_with = [&](int columns) {
        const int rows = (room + columns - 1) / columns;
        return std::min(0.94 * width / columns, 0.88 * height / rows);
    };
    int columns = 1;
    for (int more = 2; more <= room; ++more) columns = size_with(more) > size_with(columns) ? more : columns;
    const double size = size_with(columns);
    const double font_size = std::min(4.0, size / 14);

    std::string drawing;
    for (int i = 0; i < std::ssize(entries); ++i) {
        const std::string_view svg = entries[i].svg;
        const int row = i / columns;
        const double middle = margin + (i % columns + 0.5) * width / columns;
        const double top = margin + row * size / 0.88;
        drawing += fmt::format(R"(<svg x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}" {})",
                               middle - size / 2, top, size, size, svg.substr(svg.find("viewBox")));
        drawing += svg_text(entries[i].caption, middle, top + size + 0.7 * font_size, font_size);
    }
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297" font-size="{:.2f}" {}>
<title>{}</title>
<rect width="210" height="297" fill="white"/>
{}</svg>
)",
        font_size, text_style, escape_xml(title), drawing);
}

}  // namespace puzzlesat::formats
