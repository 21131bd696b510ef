#pragma once

#include <string>
#include <string_view>

namespace puzzlesat {

/// The side of a board's square, in a picture's own units.
inline constexpr int svg_cell = 40;

/// A white page for printing, 180 mm wide, around a drawing of this size. Text is centred on its place.
std::string svg_page(int width, int height, std::string_view title, std::string_view drawing);

/// Text in a font of this size, centred on a point.
std::string svg_text(std::string_view text, double x, double y, double font_size);

/// The middle of a board's row or column.
constexpr double svg_middle(int index) {
    return (index + 0.5) * svg_cell;
}

}  // namespace puzzlesat
