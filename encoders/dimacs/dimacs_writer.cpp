#include "encoders/dimacs/dimacs_writer.hpp"

#include <fmt/format.h>

namespace puzzlesat {

DimacsWriter::DimacsWriter(TextSink& out, FormulaSize size) : out_(out) {
    out_.write(fmt::format("p cnf {} {}\n", size.variables, size.clauses));
}

void DimacsWriter::add_clause(std::span<const Lit> clause) {
    line_.clear();
    for (const Lit lit : clause) {
        const fmt::format_int digits(lit.dimacs());
        line_.append(digits.data(), digits.size()) += ' ';
    }
    out_.write(line_ += "0\n");
}

}  // namespace puzzlesat
