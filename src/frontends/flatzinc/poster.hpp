#pragma once

#include <span>
#include <vector>

#include "frontends/flatzinc/translation.hpp"
#include "model/builder.hpp"

namespace puzzlesat::frontends::flatzinc {

/// A builder that knows the program's operands.
class Poster : public ModelBuilder {
public:
    /// The model and the sharing must outlive it.
    Poster(Model& model, const Sharing& sharing, const Deadline& deadline)
        : ModelBuilder(model, deadline), views_(sharing.views) {}

    [[nodiscard]] Term term(const Operand& operand) {
        return operand.is_constant() ? constant(operand.value) : views_[operand.variable];
    }
    [[nodiscard]] std::vector<Term> terms(std::span<const Operand> operands) {
        std::vector<Term> all;
        all.reserve(operands.size());
        for (const Operand& operand : operands) all.push_back(term(operand));
        return all;
    }

private:
    const std::vector<Term>& views_;
};

/// A call that must hold.
void post_call(Poster& poster, const Call& call);

/// A call of any global constraint.
void post_global(Poster& poster, const Call& call);

// The parts of that.
void post_all_different(Poster& poster, std::span<const Term> terms);
void post_scheduling(Poster& poster, const Call& call);
void post_sequence(Poster& poster, const Call& call);

/// The cells are the allowed tuples, one after another.
void post_table(Poster& poster, std::span<const Term> scope, std::span<const Value> cells);

/// Sums that follow from the others, and have better bounds.
void post_assignment_bounds(Poster& poster, const Program& program);

// The last term of each is the result.
void post_product(Poster& poster, Term x, Term y, Term product);
void post_division(Poster& poster, Term x, Term y, Meaning meaning, Term result);
void post_power(Poster& poster, Term base, Term exponent, Term power);
void post_absolute(Poster& poster, Term x, Term absolute);
void post_extreme(Poster& poster, std::span<const Term> items, Meaning meaning, Term extreme);
void post_element(Poster& poster, Term index, std::span<const Term> items, Term item);

}  // namespace puzzlesat::frontends::flatzinc
