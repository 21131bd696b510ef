#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlesat {

/// The fields of one line of CSV, trimmed outside their quotes, and as they were before `csv_row`.
std::vector<std::string> split_csv(std::string_view line, char delimiter);

/// One line of CSV. A field that a spreadsheet would run as a formula gets a leading apostrophe.
std::string csv_row(std::span<const std::string> fields);

}  // namespace puzzlesat
