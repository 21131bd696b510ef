#include "formats/svg.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::formats {

namespace {

constexpr std::string_view text_style = R"(font-family="Helvetica, Arial, sans-serif" text-anchor="middle")";

constexpr double page_margin = 4;

/// To a tenth, and with no needless digit.
std::string svg_number(double value) {
    return fmt::format("{}", std::round(10 * value) / 10 + 0.0);
}

std::string svg_class(std::string_view role) {
    return role.empty() ? "" : fmt::format(R"( class="{}")", role);
}

std::string svg_outline(const Drawing::Path& path, std::string_view role) {
    std::string data;
    auto spot = path.spots.begin();
    for (const char verb : path.verbs) {
        data += verb;
        const int count = verb == 'C' ? 3 : verb == 'Z' ? 0 : 1;
        for (int i = 0; i < count; ++i, ++spot)
            data +=
                fmt::format("{}{} {}", i == 0 ? "" : " ", svg_number(spot->real()), svg_number(spot->imag()));
    }
    return fmt::format(R"(path{} d="{}")", svg_class(role), data);
}

std::string svg_outline(const Drawing::Rectangle& box, std::string_view role) {
    return fmt::format(R"(rect{} x="{}" y="{}" width="{}" height="{}")", svg_class(role),
                       svg_number(box.corner.real()), svg_number(box.corner.imag()),
                       svg_number(box.size.real()), svg_number(box.size.imag()));
}

std::string svg_outline(const Drawing::Circle& circle, std::string_view role) {
    return fmt::format(R"(circle{} cx="{}" cy="{}" r="{}")", svg_class(role),
                       svg_number(circle.centre.real()), svg_number(circle.centre.imag()),
                       svg_number(circle.radius));
}

std::string svg_elements(const Drawing::Shape& shape) {
    constexpr std::array styles{R"(stroke-linecap="round" stroke-linejoin="round")",
                                R"(stroke-linecap="square")", R"(stroke-dasharray="3 2")"};
    const auto& [fill, stroke, width, style, opacity] = shape.paint;
    std::string element = fmt::format(
        R"(<{} fill="{}")",
        std::visit([&](const auto& each) { return svg_outline(each, shape.role); }, shape.outline),
        fill.empty() ? "none" : fill);
    if (!stroke.empty())
        element += fmt::format(R"( stroke="{}" stroke-width="{}" {})", stroke, svg_number(width),
                               styles[static_cast<std::size_t>(style)]);
    if (opacity < 1) element += fmt::format(R"( opacity="{}")", opacity);
    return element + "/>\n";
}

/// Places the baseline by hand, since not every renderer knows `dominant-baseline`.
std::string svg_elements(const Drawing::Lettering& lettering) {
    if (lettering.words.empty()) return {};
    std::string group = fmt::format("<g{} font-size=\"{}\" fill=\"{}\"{}>\n", svg_class(lettering.role),
                                    svg_number(lettering.size), lettering.colour,
                                    lettering.is_bold ? R"( font-weight="bold")" : "");
    for (const Drawing::Word& word : lettering.words) {
        const Spot at = lettering.baseline(word);
        group += fmt::format("<text x=\"{}\" y=\"{}\">{}</text>\n", svg_number(at.real()),
                             svg_number(at.imag()), escape_xml(word.text));
    }
    return group + "</g>\n";
}

Drawing::Rectangle page_of(const Drawing& drawing) {
    const Spot margin(page_margin, page_margin);
    return {drawing.corner - margin, drawing.size + 2.0 * margin};
}

}  // namespace

std::string svg_item(const Drawing::Item& item) {
    return std::visit([](const auto& each) { return svg_elements(each); }, item);
}

std::string svg_view(const Drawing& drawing) {
    const auto [corner, size] = page_of(drawing);
    return fmt::format(R"(viewBox="{} {} {} {}" {})", svg_number(corner.real()), svg_number(corner.imag()),
                       svg_number(size.real()), svg_number(size.imag()), text_style);
}

std::string svg_inset(const Drawing& drawing, Drawing::Rectangle place) {
    std::string svg = fmt::format(
        "<svg x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" {}>\n{}", svg_number(place.corner.real()),
        svg_number(place.corner.imag()), svg_number(place.size.real()), svg_number(place.size.imag()),
        svg_view(drawing), svg_elements(Drawing::Shape{page_of(drawing), {"#ffffff"}}));
    for (const Drawing::Item& item : drawing.items) svg += svg_item(item);
    return svg += "</svg>\n";
}

std::string svg_page(const Drawing& drawing, std::string_view title, std::string_view insets) {
    constexpr double millimetres = 180;
    const Drawing::Rectangle page = page_of(drawing);
    std::string svg =
        fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{}mm" height="{:.4g}mm" {}>
<title>{}</title>
{})",
                    millimetres, millimetres * page.size.imag() / page.size.real(), svg_view(drawing),
                    escape_xml(title), svg_elements(Drawing::Shape{page, {"#ffffff"}}));
    for (const Drawing::Item& item : drawing.items) svg += svg_item(item);
    return svg.append(insets) += "</svg>\n";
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
        drawing += svg_elements(
            Drawing::Lettering{{{entries[i].caption, {middle, top + size + 0.7 * font_size}}}, font_size});
    }
    return fmt::format(
        R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm" viewBox="0 0 210 297" {}>
<title>{}</title>
<rect width="210" height="297" fill="white"/>
{}</svg>
)",
        text_style, escape_xml(title), drawing);
}

}  // namespace puzzlesat::formats
