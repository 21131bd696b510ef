#include "encoders/dimacs/dimacs_writer.hpp"

#include <fmt/format.h>

namespace puzzlesat::encoders {

DimacsWriter::DimacsWriter(TextSink& out, FormulaSize size, Dialect dialect) : out_(out) {
    out_.write(fmt::format("{} {} {}\n", dialect == Dialect::cnf ? "p cnf" : "p inccnf\nc size",
                           size.variables, size.clauses));
}

void DimacsWriter::add_clause(std::span<const Lit> clause) {
    line_.clear();
    for (const Lit lit : clause) {
        const fmt::format_int digits(lit.dimacs());
        line_.append(digits.data(), digits.size()) += ' ';
    }
    out_.write(line_ += "0\n");
}

void DimacsWriter::add_cube(std::span<const Lit> cube) {
    out_.write("a ");
    add_clause(cube);
}

}  // namespace puzzlesat::encoders
