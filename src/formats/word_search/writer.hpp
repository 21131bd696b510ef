#pragma once

#include "formats/drawing.hpp"
#include "formats/format.hpp"

namespace puzzlesat::formats {

// For a WordSearch or a WordList.

Drawing paint_word_search(const Puzzle& puzzle, const Picture& picture);
std::string draw_word_search(const Puzzle& puzzle, const Picture& picture);
void describe_word_search(const Puzzle& puzzle, Json& object);
void describe_word_search_solution(const Puzzle& puzzle, const Assignment& solution, Json& object);

}  // namespace puzzlesat::formats
