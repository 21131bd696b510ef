#pragma once

#include <string>

namespace puzzlesat::test {

// Checkers of text proofs that share nothing with the solver. Both also check the formula's header.

/// Whether each added clause follows by unit propagation, and the formula ends up refuted.
bool drat_refutes(const std::string& proof, const std::string& cnf);

/// Whether each added clause follows from its hints, and one is empty.
bool lrat_refutes(const std::string& proof, const std::string& cnf);

}  // namespace puzzlesat::test
