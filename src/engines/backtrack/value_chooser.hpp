#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "engines/backtrack/options.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::engines {

/// Picks the value to try next.
class ValueChooser {
public:
    /// The propagator must be at its root fixpoint. It and the random numbers must outlive the chooser.
    ValueChooser(ValueOrder order, const Model& model, Propagator& propagator, Random& random,
                 const Deadline& deadline);

    /// `x = v`; or for a wide variable with more than a few values, one half of its range.
    [[nodiscard]] Condition decide(Var x, std::optional<Value> hint, const Deadline& deadline);

    // The guided order learns from these.
    void note_fixpoint();
    void note_undo();

private:
    Value choose(Var x, const Deadline& deadline);
    [[nodiscard]] Value least_constraining(Var x, const Deadline& deadline);
    [[nodiscard]] Value likeliest(Var x) const;

    ValueOrder order_;
    Propagator& propagator_;
    Random& random_;

    std::vector<std::optional<Value>> deepest_values_;  ///< From the node that had most variables assigned.
    int deepest_size_ = 0;
    int shared_with_deepest_ = 0;  ///< How many assignments of that node still stand.

    Domains root_;
    std::vector<float> beliefs_;  ///< For the values in `root_`; empty where they are of no use.
    std::vector<std::size_t> first_belief_;
};

}  // namespace puzzlesat::engines
