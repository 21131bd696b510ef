#pragma once

#include <memory>
#include <string>

#include "formats/format.hpp"

namespace puzzlesat::formats {

/// The numbers of a JSON array, however nested, between spaces.
std::string numbers_in(const Json& solution);

/// How a kind's solutions are written.
struct SolutionSyntax {
    /// Takes the lines of one solution, in any form that the kind prints. Throws InputError.
    Claim (*parse)(const Puzzle& puzzle, LineReader& input) = nullptr;

    /// The JSON field `solution`, as a line for `parse`.
    std::string (*from_json)(const Json& solution) = numbers_in;

    bool has_dimacs_comments = false;  ///< Lines that start with `c`.
};

/// Reads what `solve` prints in any format. It deals with JSON, CSV, comments and statuses itself.
std::unique_ptr<SolutionReader> read_plain_solutions(std::unique_ptr<LineReader> input,
                                                     SolutionSyntax syntax);

}  // namespace puzzlesat::formats
