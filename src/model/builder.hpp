#pragma once

#include <map>
#include <optional>
#include <span>
#include <vector>

#include "base/deadline.hpp"
#include "model/model.hpp"

namespace puzzlesat::model {

/// The condition that the term stands so to the value, however large that is.
Condition that(Term x, Relation relation, Value value);

/// Adds constraints to a model, each in its simplest form. Constants and truths are terms and conditions like
/// any other, on a variable that is 0. Whatever does not fit the model throws UserError.
class ModelBuilder {
public:
    struct Scaled {
        Value coefficient;
        Term term;
    };

    /// The model must outlive it.
    ModelBuilder(Model& model, const Deadline& deadline)
        : model_(model), zero_(model_.add_variable(0, 0)), pacer_(deadline) {}

    [[nodiscard]] Term constant(Value value);
    Term new_variable(const IntegerSet& values);
    Term new_variable(Value low, Value high) { return new_variable(IntegerSet(low, high)); }
    Condition new_truth() { return that(new_variable(0, 1), Relation::equal, 1); }

    /// A term that is 1 where the condition holds, and else 0. Each condition has one.
    Term indicator(Condition condition);
    /// For a term that is known to be one.
    void note_indicator(Condition condition, Term term) { indicators_.try_emplace(condition, term); }

    [[nodiscard]] Value min(Term x) const { return model_.domains().min(x.var) + x.offset; }
    [[nodiscard]] Value max(Term x) const { return model_.domains().max(x.var) + x.offset; }
    [[nodiscard]] Value size(Term x) const { return model_.domains().size(x.var); }
    [[nodiscard]] std::vector<Value> values(Term x) const;
    [[nodiscard]] bool contains(Term x, Value value) const {
        return model_.domains().contains(x.var, value - x.offset);
    }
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

    void add_global(Global global) { model_.add_global(std::move(global)); }

    /// Refuses work that would make the whole model too large.
    void spend(Value effort);

private:
    /// Nothing unless the variable's domain settles it.
    [[nodiscard]] std::optional<bool> truth_of(Condition condition) const;
    [[nodiscard]] Condition as_condition(const Linear& single) const;

    Model& model_;
    Var zero_;
    DeadlinePacer pacer_;
    std::map<Condition, Term> indicators_;
    Value effort_left_ = 500'000'000;
};

}  // namespace puzzlesat::model
