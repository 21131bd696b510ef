#pragma once

#include <string_view>

#include "formats/grid/line.hpp"

namespace puzzlesat::formats {

/// Sets the line's tokens and their number before the first bar.
void tokenize(std::string_view text, Line& line);

}  // namespace puzzlesat::formats
