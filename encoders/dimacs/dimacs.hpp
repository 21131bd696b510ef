#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "base/text.hpp"
#include "encoders/clause_sink.hpp"
#include "platform/line_reader.hpp"

namespace puzzlesat::encoders {

/// Is given the words of each comment, where it is set.
using DimacsComments = std::function<void(std::span<const std::string_view>)>;

/// Reads the `p cnf` line, which must be the next that is no comment. Throws InputError.
FormulaSize read_dimacs_header(LineReader& input, const DimacsComments& note = {});

/// The `p inccnf` line and the size that we write below it. Nothing is read unless that line is the next.
std::optional<FormulaSize> read_icnf_header(LineReader& input);

using DimacsLiterals = std::function<void(std::span<const Lit>)>;

/// Streams the clauses after the header, and checks them against it. A line that starts with `end` ends them:
/// `%` in SATLIB, or the `a` of a cube. XOR lines, which start with `x`, are refused unless there is a taker.
/// The header may count them or not. Throws InputError.
void read_dimacs_clauses(LineReader& input, FormulaSize size, const DimacsLiterals& take,
                         const DimacsComments& note = {}, std::string_view end = "%",
                         const DimacsLiterals& take_xor = {});

/// The words of the next line that is neither blank nor a comment; none at the end.
std::vector<std::string_view> next_dimacs_words(LineReader& input, const DimacsComments& note = {},
                                                std::string_view end = "%");

/// `word` as a literal of a formula with this many variables, or as 0. Throws InputError.
int read_dimacs_literal(std::string_view word, int variables, const LineReader& input);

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
