#pragma once

#include <string>
#include <vector>

#include "layers.hpp"

namespace puzzlesat::formats {

/// For each cell of a square grid, whether it has a mark: any letter, digit but 0, `#` or `*`. Throws
/// UserError.
std::vector<bool> read_pattern(const std::string& path);

}  // namespace puzzlesat::formats
