#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace puzzlesat {

// How the names of vertices are written in a line.

/// The first of these characters outside quotes.
std::size_t find_any_unquoted(std::string_view text, std::string_view characters, std::size_t from = 0);

/// Whether a comma, semicolon or tab stands outside quotes.
bool has_delimiter(std::string_view text);

/// The names between such delimiters, or else between spaces. Both throw InputError for bad quotes.
std::vector<std::string> split_names(std::string_view text, bool is_delimited, const Location& where);
std::string unquoted_name(std::string_view field, const Location& where);

/// A name as `split_names` reads it back.
std::string quoted_name(const std::string& name);

}  // namespace puzzlesat
