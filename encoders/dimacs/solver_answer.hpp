#pragma once

#include <optional>
#include <vector>

#include "encoders/clause_sink.hpp"
#include "model/model.hpp"
#include "platform/line_reader.hpp"

namespace puzzlesat::encoders {

/// What an outside SAT solver said about a formula.
struct SolverAnswer {
    Verdict verdict = Verdict::unknown;
    std::vector<bool> values;            ///< By variable. Those that the solver left out are false.
    std::optional<FormulaSize> formula;  ///< If its log quotes the header, as CaDiCaL's does.

    [[nodiscard]] bool is_true(Lit lit) const {
        return (lit.variable() < std::ssize(values) && values[lit.variable()]) == lit.is_positive();
    }
};

/// Reads competition output (`s` and `v` lines) or a MiniSat result file (`SAT`, then the literals), for a
/// formula with this many variables. Throws InputError.
SolverAnswer read_solver_answer(LineReader& input, int variables);

}  // namespace puzzlesat::encoders
