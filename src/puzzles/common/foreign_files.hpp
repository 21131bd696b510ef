#pragma once

#include <optional>
#include <string_view>

namespace puzzlesat {

// Each takes the first block of a file, so that a refusal can say what the file is.

/// A format that no kind reads, if there is no doubt of it: "an f-puzzles link".
std::optional<std::string_view> unread_format_of(std::string_view head);

struct Resemblance {
    std::string_view what;
    std::string_view kind;  ///< The one that reads it.
};

/// For a file that is no Sudoku, and has no header to name its kind.
std::optional<Resemblance> resemblance_of(std::string_view head);

}  // namespace puzzlesat
