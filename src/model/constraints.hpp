#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "model/domains.hpp"

namespace puzzlesat::model {

/// `var + offset`.
struct Term {
    Var var;
    int offset = 0;
    friend bool operator==(Term, Term) = default;
};

enum class Relation : std::uint8_t { equal, not_equal, at_most, greater };

/// A literal about one variable: `x = v`, `x <= v` or the negation of either.
struct Condition {
    Var var;
    Relation relation = Relation::equal;
    Value value = 0;  ///< From `-endless` to `endless`.

    [[nodiscard]] bool holds_for(Value actual) const {
        const bool about_equality = relation == Relation::equal || relation == Relation::not_equal;
        const bool positive = relation == Relation::equal || relation == Relation::at_most;
        return (about_equality ? actual == value : actual <= value) == positive;
    }

    /// All that it holds for.
    [[nodiscard]] IntegerSet values() const {
        const bool about_equality = relation == Relation::equal || relation == Relation::not_equal;
        const IntegerSet positive(about_equality ? value : -IntegerSet::endless, value);
        return relation == Relation::equal || relation == Relation::at_most ? positive
                                                                            : positive.complement();
    }

    friend auto operator<=>(const Condition&, const Condition&) = default;
};

constexpr Condition negation(Condition condition) {
    constexpr std::array opposite{Relation::not_equal, Relation::equal, Relation::greater, Relation::at_most};
    condition.relation = opposite[static_cast<std::size_t>(condition.relation)];
    return condition;
}

// The next three take narrow variables only.

/// No two terms have the same value.
struct AllDifferent {
    std::vector<Term> terms;
};

struct NotEqual {
    Term left;
    Term right;
};

/// The variables take the values of one of the tuples (allowed), or of none (forbidden).
struct Table {
    enum class Mode : std::uint8_t { allowed, forbidden };

    std::vector<Var> vars;
    std::vector<std::vector<int>> tuples;
    Mode mode = Mode::allowed;

    /// Whether each value of the tuple is in its variable's domain.
    [[nodiscard]] bool is_possible(const std::vector<int>& tuple, const Domains& domains) const {
        return std::ranges::equal(vars, tuple, [&](Var x, int value) { return domains.contains(x, value); });
    }
};

/// At least one condition holds.
struct Clause {
    std::vector<Condition> conditions;
};

struct WeightedTerm {
    std::int64_t coefficient;
    Var var;
};

enum class Comparison : std::uint8_t { equal, at_most, not_equal };

/// The sum of the terms, compared with a bound. To tie it to a condition, guard it with the condition, and
/// its opposite with the negation. The bound is a value, and so is the sum of the coefficients' magnitudes.
struct Linear {
    std::vector<WeightedTerm> terms;
    Comparison comparison = Comparison::equal;
    std::int64_t bound = 0;

    [[nodiscard]] bool holds_for(Int128 sum) const {
        return comparison == Comparison::at_most ? sum <= bound
                                                 : (sum == bound) == (comparison == Comparison::equal);
    }
};

/// `left * right = result`.
struct Product {
    Term left;
    Term right;
    Term result;
};

struct Constraint {
    using Body = std::variant<AllDifferent, NotEqual, Table, Clause, Linear, Product>;

    Body body;
    std::optional<Condition> guard = std::nullopt;  ///< The body need hold only where the guard does.
};

/// Calls `visit(var)` for each mention of a variable in the constraint, its guard included. It may change
/// them.
template <class AnyConstraint, class Visit>
    requires std::same_as<std::remove_const_t<AnyConstraint>, Constraint>
void for_each_variable(AnyConstraint& constraint, Visit visit) {
    const auto walk = [&]<class Body>(Body& body) {
        if constexpr (requires { body.terms; }) {
            for (auto& term : body.terms) visit(term.var);
        } else if constexpr (requires { body.vars; }) {
            for (auto& x : body.vars) visit(x);
        } else if constexpr (requires { body.conditions; }) {
            for (auto& condition : body.conditions) visit(condition.var);
        } else {
            visit(body.left.var);
            visit(body.right.var);
            if constexpr (requires { body.result; }) visit(body.result.var);
        }
    };
    std::visit(walk, constraint.body);
    if (constraint.guard) visit(constraint.guard->var);
}

}  // namespace puzzlesat::model
