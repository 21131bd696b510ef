#pragma once

#include <string>

#include "encoders/clause_sink.hpp"
#include "support/text_sink.hpp"

namespace puzzlesat {

/// Writes the `p cnf` line, then each clause as it comes.
class DimacsWriter final : public ClauseSink {
public:
    DimacsWriter(TextSink& out, FormulaSize size);

    void add_clause(std::span<const Lit> clause) override;

private:
    TextSink& out_;
    std::string line_;
};

}  // namespace puzzlesat
