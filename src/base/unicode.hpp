#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/errors.hpp"

namespace puzzlesat::base {

/// A code point and its bytes in UTF-8, or bytes that are none.
struct Character {
    std::int32_t code;  ///< Negative if it is not valid.
    std::string_view bytes;

    [[nodiscard]] bool is_printable() const;
};

/// Takes the first one off a text that is not empty.
Character take_character(std::string_view& text);

/// What a reader sees as one character each: a base with its accents, a flag, an emoji sequence.
/// Throws InputError unless the text is UTF-8 without control characters.
std::vector<std::string> split_letters(std::string_view text, const Location& where);

/// In normal form C, so that texts that differ only in how accents are encoded are equal.
std::string composed(std::string_view text);

/// The same with full case folding, which may change the number of letters: `ß` becomes `ss`.
std::string case_folded(std::string_view text);

/// The columns that a letter takes on a terminal.
int letter_width(std::string_view letter);

bool is_ascii(std::string_view text);

/// With ASCII in place of what editors and input methods put for it: full-width forms, other scripts' digits,
/// special spaces, dashes, dots and box drawing. Invisible characters go. Quotes and backslashes are never
/// made, so JSON and CSV keep their structure.
std::string plain_characters(std::string_view text);

/// The same for spaces and invisible characters alone, where the rest may be a name or a word.
std::string with_plain_spaces(std::string_view text);

}  // namespace puzzlesat::base
