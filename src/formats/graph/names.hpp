#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/csv.hpp"
#include "base/errors.hpp"

namespace puzzlesat::formats {

// How the names of vertices are written in a line.

/// Whether a comma, semicolon or tab stands outside quotes.
bool has_delimiter(std::string_view text);

/// The names between such delimiters, or else between spaces. Both throw InputError for bad quotes.
std::vector<std::string> split_names(std::string_view text, bool is_delimited, const Location& where);
std::string unquoted_name(std::string_view field, const Location& where);

}  // namespace puzzlesat::formats
