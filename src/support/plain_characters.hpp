#pragma once

#include <string>
#include <string_view>

namespace puzzlesat {

bool is_ascii(std::string_view text);

/// With ASCII in place of what editors and input methods put for it: full-width forms, other scripts' digits,
/// special spaces, dashes, dots and box drawing. Invisible characters go. Quotes and backslashes are never
/// made, so JSON and CSV keep their structure.
std::string plain_characters(std::string_view text);

/// The same for spaces and invisible characters alone, where the rest may be a name or a word.
std::string with_plain_spaces(std::string_view text);

}  // namespace puzzlesat
