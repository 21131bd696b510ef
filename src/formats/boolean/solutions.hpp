#pragma once

#include "formats/format.hpp"

namespace puzzlesat::formats {

// What the kinds with Boolean variables share.

/// Numbered as in DIMACS.
std::vector<int> literals_of(const Assignment& solution);

/// A line.
std::string ended_by_zero(std::span<const int> numbers);

/// `solution`, as those literals.
void describe_literals(const Puzzle& puzzle, const Assignment& solution, Json& object);

/// Reads what a solver of the pseudo-Boolean or the MaxSAT competition prints: a value for each variable, as
/// literals or as bits.
std::unique_ptr<SolutionReader> read_optimiser_solutions(std::unique_ptr<LineReader> input);

/// For `Format::Reader::is_inline`.
bool is_like_literals(std::string_view argument);

}  // namespace puzzlesat::formats
