#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/format.hpp"

namespace puzzlesat::formats {

// What `show` puts round the puzzles of any kind: a title above each, JSON lines, CSV, or a picture.

/// How a picture's puzzle starts.
inline constexpr std::string_view puzzle_element = R"(<puzzle xmlns="urn:puzzlesat" )";

/// Reads the puzzles out of those. Null, with the input left to the caller, if it is none of them.
std::unique_ptr<PuzzleReader> open_saved_puzzles(const Format& format, std::unique_ptr<LineReader>& input,
                                                 const Settings& settings);

/// Whether that would take an input which starts with this line.
bool opens_saved_puzzles(const Format& format, std::string_view line);

/// The comment line above a puzzle in a batch of text.
std::string batch_title(const Format& format, const Location& where);

/// The picture with the puzzle in its metadata.
std::string svg_with_puzzle(const Format& format, const Puzzle& puzzle, const Picture& picture);

}  // namespace puzzlesat::formats
