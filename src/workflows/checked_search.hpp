#pragma once

#include "workflows/record.hpp"

namespace puzzlesat {

/// The puzzle's own part of an assignment, once it has passed the puzzle's rule checker. Every solution
/// comes through here before it is printed or counted. Throws InternalError if it breaks a rule.
Assignment checked_solution(const Puzzle& puzzle, Assignment values);

/// Visits the puzzle's solutions, each checked, and returns the status, its reason and what the run cost.
Record search_puzzle(const Puzzle& puzzle, const Config& config, const Deadline& deadline,
                     const SolutionVisitor& visit);

/// The exit code for a command that looks for one solution.
ExitCode exit_code_of(Status status);

}  // namespace puzzlesat
