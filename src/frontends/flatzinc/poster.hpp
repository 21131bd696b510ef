#pragma once

#include <optional>
#include <span>
#include <vector>

#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends::flatzinc {

/// The condition that the term stands so to the value, however large that is.
Condition that(Term x, Relation relation, Integer value);

/// Adds constraints to a model, each in its simplest form. Constants and truths are terms and conditions like
/// any other, on a variable that is 0. Whatever does not fit the model throws UserError.
class Poster {
public:
    struct Scaled {
        Integer coefficient;
        Term term;
    };

    Poster(Translation& translation, const Deadline& deadline)
        : model_(translation.model),
          views_(translation.views),
          zero_(model_.add_variable(0, 0)),
          pacer_(deadline) {}

    [[nodiscard]] Term term(const Operand& operand) const {
        return operand.is_constant() ? constant(operand.value) : views_[operand.variable];
    }
    [[nodiscard]] Term constant(Integer value) const;
    Term new_variable(Integer low, Integer high);

    [[nodiscard]] int min(Term x) const { return model_.domains().min(x.var) + x.offset; }
    [[nodiscard]] int max(Term x) const { return model_.domains().max(x.var) + x.offset; }
    [[nodiscard]] Integer size(Term x) const { return model_.domains().size(x.var); }
    [[nodiscard]] std::vector<int> values(Term x) const;

    [[nodiscard]] Condition always() const { return {zero_, Relation::equal, 0}; }

    void clause(std::vector<Condition> conditions);

    /// Where the guard holds.
    void linear(std::span<const Scaled> terms, Comparison comparison, Integer bound, Condition guard);
    void linear(std::initializer_list<Scaled> terms, Comparison comparison, Integer bound, Condition guard) {
        linear(std::span(terms), comparison, bound, guard);
    }

    void add(Constraint&& constraint) {
        pacer_.tick();
        model_.add(std::move(constraint));
    }

    /// Refuses work that would make the whole model too large.
    void spend(Integer effort);

private:
    /// Nothing unless the variable's domain settles it.
    [[nodiscard]] std::optional<bool> truth_of(Condition condition) const;
    [[nodiscard]] Condition as_condition(const Linear& single) const;

    Model& model_;
    const std::vector<Term>& views_;
    Var zero_;
    DeadlinePacer pacer_;
    Integer effort_left_ = 500'000'000;
};

// The last term of each is the result.
void post_product(Poster& poster, Term x, Term y, Term product);
void post_division(Poster& poster, Term x, Term y, Meaning meaning, Term result);
void post_power(Poster& poster, Term base, Term exponent, Term power);
void post_absolute(Poster& poster, Term x, Term absolute);
void post_extreme(Poster& poster, std::span<const Term> items, Meaning meaning, Term extreme);
void post_element(Poster& poster, Term index, std::span<const Term> items, Term item);

}  // namespace puzzlesat::frontends::flatzinc
