#pragma once

#include "formats/format.hpp"
#include "puzzles/solving_step.hpp"

namespace puzzlesat::operations {

/// Such as `12. naked pair: ...`, and its reasons below.
std::string step_as_text(const SolvingStep& step, int number);

Json step_as_json(const Format::Writer& writer, const Puzzle& puzzle, const SolvingStep& step);

}  // namespace puzzlesat::operations
