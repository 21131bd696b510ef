#pragma once

#include <string>
#include <vector>

#include "encoders/dimacs/dimacs.hpp"
#include "layers.hpp"
#include "model/wording.hpp"

namespace puzzlesat::operations {

/// Passes clauses on to a writer, with comments that say what the variables and the groups of clauses mean.
/// It holds back one group, so that its helpers can be named above it.
class Annotator final : public ClauseSink {
public:
    /// The first three must outlive it.
    Annotator(DimacsWriter& writer, TextSink& out, const Domains& domains, Wording wording)
        : writer_(writer), out_(out), domains_(domains), wording_(std::move(wording)) {}

    void add_clause(std::span<const Lit> clause) override {
        clauses_.emplace_back(clause.begin(), clause.end());
    }
    void note_view(Var x, View view, int first, int count) override;
    void begin_domain(Var x) override;
    void begin_constraint(const Constraint& constraint) override;

    /// Writes what is held back. Call it at the end.
    void flush();

private:
    void say(std::string_view text);
    [[nodiscard]] std::string meaning(Var x, View view, int position) const;

    DimacsWriter& writer_;
    TextSink& out_;
    const Domains& domains_;
    Wording wording_;

    std::string heading_;
    std::vector<std::vector<Lit>> clauses_;
    std::vector<bool> is_explained_;  ///< By Boolean.
};

}  // namespace puzzlesat::operations
