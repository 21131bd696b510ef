#pragma once

#include <cstdint>
#include <span>

#include "encoders/literal.hpp"
#include "encoders/view.hpp"
#include "model/constraints.hpp"

namespace puzzlesat::encoders {

/// Where clauses go as they are made: a solver, a file or nowhere.
class ClauseSink {
public:
    ClauseSink() = default;
    ClauseSink(const ClauseSink&) = delete;
    ClauseSink& operator=(const ClauseSink&) = delete;
    virtual ~ClauseSink() = default;

    /// The clause holds no constant, and no variable twice.
    virtual void add_clause(std::span<const Lit> clause) = 0;

    // For a sink that explains the formula: which Booleans stand for `x`, and what the next clauses are for.
    virtual void note_view(Var /*x*/, View /*view*/, int /*first*/, int /*count*/) {}
    virtual void begin_domain(Var /*x*/) {}
    virtual void begin_constraint(const Constraint& /*constraint*/) {}
};

/// Drops every clause, for when only the formula's size is wanted.
class NullSink final : public ClauseSink {
public:
    void add_clause(std::span<const Lit> /*clause*/) override {}
};

struct FormulaSize {
    static constexpr int most_variables = 1'000'000'000;
    static constexpr int most_clauses = 1'000'000'000;  ///< In a file.

    int variables = 0;
    std::uint64_t clauses = 0;

    friend bool operator==(FormulaSize, FormulaSize) = default;
};

}  // namespace puzzlesat::encoders
