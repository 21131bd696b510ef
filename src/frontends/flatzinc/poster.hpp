#pragma once

#include <optional>
#include <span>
#include <vector>

#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The condition that the term stands so to the value, however large that is.
Condition that(Term x, Relation relation, Value value);

/// Adds constraints to a model, each in its simplest form. Constants and truths are terms and conditions like
/// any other, on a variable that is 0. Whatever does not fit the model throws UserError.
class Poster {
public:
    struct Scaled {
        Value coefficient;
        Term term;
    };

    /// The model and the sharing must outlive it.
    Poster(Model& model, const Sharing& sharing, const Deadline& deadline)
        : model_(model), views_(sharing.views), zero_(model_.add_variable(0, 0)), pacer_(deadline) {}

    [[nodiscard]] Term term(const Operand& operand) {
        return operand.is_constant() ? constant(operand.value) : views_[operand.variable];
    }
    [[nodiscard]] Term constant(Value value);
    Term new_variable(Value low, Value high);

    [[nodiscard]] Value min(Term x) const { return model_.domains().min(x.var) + x.offset; }
    [[nodiscard]] Value max(Term x) const { return model_.domains().max(x.var) + x.offset; }
    [[nodiscard]] Value size(Term x) const { return model_.domains().size(x.var); }
    [[nodiscard]] std::vector<Value> values(Term x) const;
    [[nodiscard]] bool is_wide(Term x) const { return model_.domains().is_wide(x.var); }
    [[nodiscard]] Value farthest(Term x) const { return std::max(-min(x), max(x)); }

    [[nodiscard]] Condition always() const { return {zero_, Relation::equal, 0}; }

    void clause(std::vector<Condition> conditions);

    /// Where the guard holds.
    void linear(std::span<const Scaled> terms, Comparison comparison, Int128 bound, Condition guard);
    void linear(std::initializer_list<Scaled> terms, Comparison comparison, Int128 bound, Condition guard) {
        linear(std::span(terms), comparison, bound, guard);
    }

    void product(const Product& product, Condition guard);

    void add(Constraint&& constraint) {
        pacer_.tick();
        model_.add(std::move(constraint));
    }

    /// Refuses work that would make the whole model too large.
    void spend(Value effort);

private:
    /// Nothing unless the variable's domain settles it.
    [[nodiscard]] std::optional<bool> truth_of(Condition condition) const;
    [[nodiscard]] Condition as_condition(const Linear& single) const;

    Model& model_;
    const std::vector<Term>& views_;
    Var zero_;
    DeadlinePacer pacer_;
    Value effort_left_ = 500'000'000;
};

void post_all_different(Poster& poster, std::span<const Term> terms);

/// The cells are the allowed tuples, one after another.
void post_table(Poster& poster, std::span<const Term> scope, std::span<const Operand> cells);

// The last term of each is the result.
void post_product(Poster& poster, Term x, Term y, Term product);
void post_division(Poster& poster, Term x, Term y, Meaning meaning, Term result);
void post_power(Poster& poster, Term base, Term exponent, Term power);
void post_absolute(Poster& poster, Term x, Term absolute);
void post_extreme(Poster& poster, std::span<const Term> items, Meaning meaning, Term extreme);
void post_element(Poster& poster, Term index, std::span<const Term> items, Term item);

}  // namespace puzzlesat::frontends::flatzinc
