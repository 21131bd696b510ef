#pragma once

#include <span>
#include <string>
#include <string_view>

#include "layers.hpp"

namespace puzzlesat::formats {

/// The side of a board's square, in a picture's own units.
inline constexpr int svg_cell = 40;

/// A white page for printing, 180 mm wide, around a drawing of this size. Text is centred on its place.
std::string svg_page(int width, int height, std::string_view title, std::string_view drawing);

/// Text in a font of this size, centred on a point.
std::string svg_text(std::string_view text, double x, double y, double font_size);

/// The colour of what a picture highlights.
inline constexpr std::string_view svg_highlight_colour = "#ffb74d";

/// A coloured background for a board's square.
std::string svg_highlight(int row, int column);

/// A picture from `svg_page`, and the words below it on a sheet.
struct SheetEntry {
    std::string svg;
    std::string caption;
};

/// An A4 page with room for so many square pictures, of which these are the first.
std::string svg_sheet(std::span<const SheetEntry> entries, int room, std::string_view title);

/// The middle of a board's row or column.
constexpr double svg_middle(int index) {
    return (index + 0.5) * svg_cell;
}

}  // namespace puzzlesat::formats
