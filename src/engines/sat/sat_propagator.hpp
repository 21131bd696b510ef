#pragma once

#include <optional>
#include <span>
#include <vector>

#include "encoders/literal.hpp"

namespace puzzlesat::engines {

/// Reasons beside the SAT solver's unit propagation (Fazekas et al. 2023). All that it says must follow from
/// the clauses, so it is never asked to check a model.
class SatPropagator {
public:
    SatPropagator() = default;
    SatPropagator(const SatPropagator&) = delete;
    SatPropagator& operator=(const SatPropagator&) = delete;
    virtual ~SatPropagator() = default;

    [[nodiscard]] virtual std::vector<int> observed_variables() const = 0;

    // The solver's trail. A literal may be told more than once.
    virtual void note_true(Lit lit) = 0;
    virtual void note_decision() = 0;
    virtual void backtrack(std::size_t level) = 0;

    /// A literal that follows. Nothing at a fixpoint, or if there is a conflict to take.
    virtual std::optional<Lit> propagate() = 0;

    /// For a literal that it gave: a clause of that and of literals that were false then.
    [[nodiscard]] virtual std::vector<Lit> reason_for(Lit lit) const = 0;

    /// A clause whose literals are all false.
    virtual std::optional<std::vector<Lit>> take_conflict() = 0;
};

}  // namespace puzzlesat::engines
