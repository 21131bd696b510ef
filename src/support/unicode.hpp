#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/errors.hpp"

namespace puzzlesat {

/// What a reader sees as one character each: a base with its accents, a flag, an emoji sequence.
/// Throws InputError unless the text is UTF-8 without control characters.
std::vector<std::string> split_letters(std::string_view text, const Location& where);

enum class LetterCase : std::uint8_t { matters, ignored };

/// Equal for two letters that are the same however they are composed.
std::string letter_key(std::string_view letter, LetterCase letter_case);

/// The columns that a letter takes on a terminal.
int letter_width(std::string_view letter);

}  // namespace puzzlesat
