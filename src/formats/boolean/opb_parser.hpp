#pragma once

#include "platform/line_reader.hpp"
#include "puzzles/pseudo_boolean_problem.hpp"

namespace puzzlesat::formats {

/// The whole input, in the format of the pseudo-Boolean competition. Throws InputError.
PseudoBooleanProblem::Statement parse_opb(LineReader& input);

}  // namespace puzzlesat::formats
