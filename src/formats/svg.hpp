#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/drawing.hpp"

namespace puzzlesat::formats {

/// A white page for printing, 180 mm wide. The insets lie on top.
std::string svg_page(const Drawing& drawing, std::string_view title, std::string_view insets = {});

/// A drawing scaled into a part of another, on white.
std::string svg_inset(const Drawing& drawing, Drawing::Rectangle place);

/// The attributes of an `<svg>` element that is to show the drawing, and the elements of one of its items.
std::string svg_view(const Drawing& drawing);
std::string svg_item(const Drawing::Item& item);

/// A picture from `svg_page`, and the words below it on a sheet.
struct SheetEntry {
    std::string svg;
    std::string caption;
};

/// An A4 page with room for so many square pictures, of which these are the first.
std::string svg_sheet(std::span<const SheetEntry> entries, int room, std::string_view title);

}  // namespace puzzlesat::formats
