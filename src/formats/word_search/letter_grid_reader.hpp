#pragma once

#include "formats/sheet.hpp"
#include "puzzles/word_search.hpp"

namespace puzzlesat::formats {

inline constexpr std::string_view words_label = "words:";

bool starts_word_list(std::string_view line);

/// Without spaces and the marks that may stand between cells. Throws InputError.
Letters letters_in(std::string_view text, const Location& where);

/// Takes the grid, and the titles above it, off a sheet that keeps its remarks. Throws InputError.
LetterGrid read_letter_grid(Sheet& sheet, bool has_named_words, const Location& file);

}  // namespace puzzlesat::formats
