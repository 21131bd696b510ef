#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "formats/format.hpp"

namespace puzzlesat::formats {

// Tells what a file is by its name and its first block, `head`: to pick a kind, and so that a refusal can say
// what it has met. Which of a kind's own forms a file has is for that kind's reader.

/// The kinds that the file shows itself to be, the surest first: by what it states, its content, its
/// extension.
std::vector<std::string_view> kinds_shown_by(const std::string& path, std::string_view head);

/// A format that no kind reads, if there is no doubt of it: "a Pajek network".
std::optional<std::string_view> unread_format_of(std::string_view head);

/// The bad entry that stands for such a file, or for a solver's log in place of a grid.
std::optional<Entry> foreign_file(std::string_view kind, LineReader& input);

/// For a file that does not read as this kind. Throws InputError if it seems to be of another.
void refuse_other_kind(std::string_view kind, const Location& file, std::string_view head);

}  // namespace puzzlesat::formats
