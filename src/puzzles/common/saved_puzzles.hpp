#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "puzzles/kind.hpp"

namespace puzzlesat {

// What `show` puts round the puzzles of any kind: a title above each, JSON lines, CSV, or a picture.

/// Reads the puzzles out of those. Null, with the input left to the caller, if it is none of them.
std::unique_ptr<PuzzleReader> open_saved_puzzles(const Kind& kind, std::unique_ptr<LineReader>& input,
                                                 const KindSettings& settings);

/// Whether that would take an input which starts with this line.
bool opens_saved_puzzles(const Kind& kind, std::string_view line);

/// The kind that JSON lines or a picture name in their first block; else empty.
std::string_view saved_kind_name(std::string_view head);

/// The comment line above a puzzle in a batch of text.
std::string batch_title(const Kind& kind, const Location& where);

/// The picture with the puzzle in its metadata.
std::string svg_with_puzzle(std::string svg, const Kind& kind, const Puzzle& puzzle);

}  // namespace puzzlesat
