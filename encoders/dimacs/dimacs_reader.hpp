#pragma once

#include <functional>
#include <span>

#include "encoders/clause_sink.hpp"
#include "support/line_reader.hpp"

namespace puzzlesat {

/// Is given the words of each comment, where it is set.
using DimacsComments = std::function<void(std::span<const std::string_view>)>;

/// Reads the `p cnf` line, which must be the next that is no comment. Throws InputError.
FormulaSize read_dimacs_header(LineReader& input, const DimacsComments& note = {});

/// Streams the clauses after the header, and checks them against it. A line `%` ends them, as in SATLIB.
/// Throws InputError.
void read_dimacs_clauses(LineReader& input, FormulaSize size,
                         const std::function<void(std::span<const Lit>)>& take,
                         const DimacsComments& note = {});

/// `word` as a literal of a formula with this many variables, or as 0. Throws InputError.
int read_dimacs_literal(std::string_view word, int variables, const LineReader& input);

}  // namespace puzzlesat
