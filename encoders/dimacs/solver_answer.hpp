#pragma once

#include <vector>

#include "encoders/literal.hpp"
#include "model/verdict.hpp"
#include "support/line_reader.hpp"

namespace puzzlesat {

/// What an outside SAT solver said about a formula.
struct SolverAnswer {
    Verdict verdict = Verdict::unknown;
    std::vector<bool>
        values;  ///< By variable. Solvers leave out variables that are in no clause; those are false.

    [[nodiscard]] bool is_true(Lit lit) const {
        return (lit.variable() < std::ssize(values) && values[lit.variable()]) == lit.is_positive();
    }
};

/// Reads competition output (`s` and `v` lines) or a MiniSat result file (`SAT`, then the literals), for a
/// formula with this many variables. Throws InputError.
SolverAnswer read_solver_answer(LineReader& input, int variables);

}  // namespace puzzlesat
