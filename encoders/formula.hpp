#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "encoders/clause_sink.hpp"
#include "encoders/repeat_filter.hpp"

namespace puzzlesat::encoders {

/// A formula on its way into a sink. It numbers the variables, tidies and counts the clauses, and throws
/// Stopped when its deadline expires.
class Formula {
public:
    Formula(ClauseSink& sink, const Deadline& deadline) : sink_(sink), deadline_(deadline) {}

    /// From now on, drops a constraint's clause if another constraint of `model` has emitted it.
    void drop_repeats(const Model& model) { repeats_.emplace(model); }
    void set_deadline(const Deadline& deadline) { deadline_ = deadline; }

    /// The number of the first of `count` new variables. `owner` is the model variable they stand for.
    int new_variables(int count, std::optional<Var> owner = std::nullopt);

    [[nodiscard]] FormulaSize size() const { return size_; }
    [[nodiscard]] ClauseSink& sink() const { return sink_; }

private:
    friend class ClauseWriter;

    void add(std::span<const Lit> literals, Lit unless, bool may_repeat);
    bool tidy(std::span<const Lit> literals, Lit unless);

    ClauseSink& sink_;
    Deadline deadline_;
    std::optional<RepeatFilter> repeats_;
    FormulaSize size_;
    unsigned calls_ = 0;
    std::vector<Lit> clause_;
};

/// What an encoder writes to. Clauses may hold constants: a true one drops the clause, a false one itself.
class ClauseWriter {
public:
    /// For clauses that always hold and are new by construction, such as the definition of a literal.
    static ClauseWriter for_definitions(Formula& formula) { return {formula, Lit::constant(true), false}; }

    /// For the clauses of a constraint, which need hold only where `guard` does.
    static ClauseWriter for_constraint(Formula& formula, Lit guard = Lit::constant(true)) {
        return {formula, guard, true};
    }

    void add(std::span<const Lit> clause) { formula_.add(clause, ~guard_, may_repeat_); }
    void add(std::initializer_list<Lit> clause) { add(std::span(clause)); }

    /// For the definitions of new literals, which may as well hold everywhere.
    [[nodiscard]] ClauseWriter unguarded() const { return for_definitions(formula_); }

    /// For clauses that need hold only where the condition does too.
    ClauseWriter where(Lit condition) {
        const Lit both = guard_.is_true() ? condition : new_literal();
        add({~condition, both});
        return {formula_, both, may_repeat_};
    }

    Lit new_literal() { return Lit(formula_.new_variables(1)); }
    std::vector<Lit> new_literals(std::size_t count);

private:
    ClauseWriter(Formula& formula, Lit guard, bool may_repeat)
        : formula_(formula), guard_(guard), may_repeat_(may_repeat) {}

    Formula& formula_;
    Lit guard_;
    bool may_repeat_;
};

}  // namespace puzzlesat::encoders
