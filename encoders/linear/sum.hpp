#pragma once

#include <functional>
#include <vector>

#include "encoders/forecast.hpp"
#include "encoders/literal_store.hpp"
#include "model/linear.hpp"

namespace puzzlesat::encoders {

/// A number from 0 up in the order encoding: an integer's term, or the terms of an at-most-one group
/// together.
struct Ladder {
    struct Step {
        std::int64_t height;
        Lit is_reached;  ///< Exactly where the number is at least so high.
    };
    std::vector<Step> steps;  ///< Rising, from above 0.

    [[nodiscard]] std::int64_t top() const { return steps.empty() ? 0 : steps.back().height; }
};

/// What the encodings of sums take: terms on distinct variables, none of them fixed, and ladders, against a
/// bound.
struct Sum : Linear {
    std::vector<Ladder> ladders = {};
};

inline bool has_log_term(const Linear& sum, std::span<const View> canonical) {
    return std::ranges::any_of(
        sum.terms, [&](const WeightedTerm& term) { return canonical[term.var.index] == View::log; });
}

/// Replaces each term that has a log view with a ladder for each of its bits.
void spell_out_log_terms(Sum& sum, LiteralStore& store);

/// The ladders add up to at most the bound. Together they could pass it, but none can alone, and their
/// heights have no common factor.
struct Inequality {
    std::vector<Ladder> ladders;
    std::int64_t bound;
};

/// The same for a forecast, which lists no values.
struct InequalityOutline {
    struct Term {
        double steps;
        double top;
    };
    std::vector<Term> terms;
    double bound;
};

/// What it counts, if each ladder has one step.
std::vector<Lit> first_steps(const Inequality& count);

InequalityOutline outline_of(const Inequality& inequality);

/// Hands on the one or two inequalities that the sum comes to, unless they are trivial.
void encode_as_inequalities(const Sum& sum, LiteralStore& store, ClauseWriter& out,
                            const std::function<void(const Inequality&, ClauseWriter&)>& encode);
Forecast forecast_as_inequalities(const Linear& sum, const Domains& domains,
                                  const std::function<Forecast(const InequalityOutline&)>& size);

}  // namespace puzzlesat::encoders
