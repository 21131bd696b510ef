#pragma once

#include "encoders/dimacs/solver_answer.hpp"
#include "operations/dimacs/cnf_comments.hpp"

namespace puzzlesat::operations {

struct CheckedAnswer {
    SolverAnswer answer;
    bool is_confirmed = false;  ///< It says "unsatisfiable", and our own solver has found the same.
};

/// Reads an answer and the rest of the CNF, and throws InputError if the answer belongs to another formula.
/// A model must satisfy every clause. "Unsatisfiable" comes with no evidence, so it is held to the header
/// that the solver's log quotes, and to a short search of our own.
CheckedAnswer read_checked_answer(LineReader& cnf, const CnfComments& comments, LineReader& answer_lines,
                                  const Request& request);

}  // namespace puzzlesat::operations
