#pragma once

#include <string>

#include "workflows/compare/trial.hpp"

namespace puzzlesat {

struct Evidence {
    std::string path;     ///< Of the puzzle. The script beside it ends in `.sh`.
    std::string command;  ///< For a POSIX shell.
};

/// Saves the puzzle, and a script that runs the parties on it again. Throws UserError if it cannot.
Evidence save_evidence(const Job& job, const CompareOptions& options, const Puzzle& puzzle,
                       const Disagreement& disagreement);

}  // namespace puzzlesat
