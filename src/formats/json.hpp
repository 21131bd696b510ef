#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

#include "base/deadline.hpp"
#include "formats/format.hpp"

namespace puzzlesat::formats {

/// Printing a value recurses, so its depth is bounded.
inline constexpr std::size_t deepest_json = 32;

/// Throws InputError, as `complaint` and a cause, unless it is one object without a repeated key. Throws
/// Stopped.
Json parse_json_object(std::string_view text, const Location& where, std::string_view complaint,
                       const Deadline& deadline = {});

/// Throws InputError for a member that could be a rule, unless it is among the words of `read`.
void refuse_unread_fields(const Json& object, std::string_view read, const Location& where);

/// The library's message, without its number.
std::string cause_of(const std::exception& json_error);

/// Whether the text is one value.
bool is_json(std::string_view text);

}  // namespace puzzlesat::formats
