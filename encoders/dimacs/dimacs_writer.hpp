#pragma once

#include <string>

#include "base/text.hpp"
#include "encoders/clause_sink.hpp"

namespace puzzlesat::encoders {

/// Writes the `p cnf` line, then each clause as it comes.
class DimacsWriter final : public ClauseSink {
public:
    /// iCNF has no size in its header, so a comment below that gives it.
    enum class Dialect : std::uint8_t { cnf, icnf };

    DimacsWriter(TextSink& out, FormulaSize size, Dialect dialect = Dialect::cnf);

    void add_clause(std::span<const Lit> clause) override;

    /// For iCNF, after all clauses.
    void add_cube(std::span<const Lit> cube);

private:
    TextSink& out_;
    std::string line_;
};

}  // namespace puzzlesat::encoders
