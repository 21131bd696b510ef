#pragma once

#include <map>
#include <optional>
#include <vector>

#include "base/deadline.hpp"
#include "model/interval.hpp"

namespace puzzlesat::model {

/// Linear inequalities over the integers, from which Fourier-Motzkin elimination draws bounds that no one of
/// them gives alone. To keep that quick, it forgets inequalities that are too large or too many, which is
/// sound.
class Inequalities {
public:
    using Coefficients = std::map<int, Int128>;  ///< By variable.

    /// The weighted sum is at most the bound.
    void add(Coefficients coefficients, Int128 bound);

    [[nodiscard]] std::vector<int> variables() const;

    /// An end that is not bounded is at `endless`. It is empty if the inequalities contradict each other.
    [[nodiscard]] Interval range_of(int variable, DeadlinePacer& pacer) const;

private:
    [[nodiscard]] std::optional<int> cheapest_besides(int kept) const;
    [[nodiscard]] Inequalities without(int variable, DeadlinePacer& pacer) const;

    std::map<Coefficients, Int128> bounds_;
    bool is_contradictory_ = false;
};

}  // namespace puzzlesat::model
