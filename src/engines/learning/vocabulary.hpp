#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engines/learning/bound_solver.hpp"
#include "model/constraints.hpp"

namespace puzzlesat::engines::learning {

/// The bounds that stand for conditions on a model's variables. `x = v` gets a truth of its own once it is
/// asked for, which is at level 0.
class Vocabulary {
public:
    struct Equality {
        Value value;
        Bound truth;
    };

    /// Adds the variables, none of which may be empty, to a new solver. Both must outlive it.
    Vocabulary(const Domains& domains, BoundSolver& solver);

    /// The solver's further variables count on from the model's, and take conditions on their bounds.
    static Side side_of(Var x) { return 2 * x.index + 2; }
    static Var var_of(Side side) { return {side / 2 - 1}; }
    static Shifted shifted(Term x) { return {side_of(x.var), x.offset}; }

    Bound equals(Var x, Value value);
    Bound equals(Term x, Value value) { return equals(x.var, value - x.offset); }
    Bound bound_for(const Condition& condition);

    /// Appends bounds whose disjunction is the condition.
    void append(const Condition& condition, std::vector<Bound>& clause);

    /// Lets a truth that is known to be equivalent stand for an equality or its opposite, if that has none
    /// yet.
    bool adopt(const Condition& condition, Bound truth);

    /// Rising. The least and the greatest value need none.
    [[nodiscard]] std::span<const Equality> equalities(Var x) const {
        return x.index < std::ssize(equalities_) ? equalities_[x.index] : std::span<const Equality>();
    }
    [[nodiscard]] std::optional<Bound> known_equality(Var x, Value value) const;

    // The values that a variable of the model has left, as a Brancher asks for them.
    [[nodiscard]] Value min(Var x) const { return solver_.trail().low(side_of(x)); }
    [[nodiscard]] Value max(Var x) const { return solver_.trail().high(side_of(x)); }
    [[nodiscard]] bool is_fixed(Var x) const { return min(x) == max(x); }
    [[nodiscard]] bool contains(Var x, Value value) const;
    [[nodiscard]] int size(Var x) const;
    [[nodiscard]] Value value_at(Var x, int rank) const;

private:
    void tie(Var x, Value value, Bound truth);
    [[nodiscard]] bool is_inner(Var x, Value value) const;
    [[nodiscard]] std::span<const Equality> inner_equalities(Var x) const;

    const Domains& domains_;
    BoundSolver& solver_;
    std::vector<std::vector<Equality>> equalities_;
};

}  // namespace puzzlesat::engines::learning
