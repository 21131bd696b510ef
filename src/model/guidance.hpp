#pragma once

#include <cstdint>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::model {

/// A stretch of the search, as a MiniZinc annotation states it. Ties go to the earlier variable.
struct SearchPhase {
    enum class Pick : std::uint8_t {
        input_order,
        first_fail,
        anti_first_fail,
        smallest,
        largest,
        occurrence,
        most_constrained,
        max_regret,
        dom_w_deg,
        random,
    };
    enum class Try : std::uint8_t {
        min,
        max,
        middle,
        median,
        random,
        split,
        reverse_split,
        split_random,
        interval
    };

    std::vector<Var> vars;
    Pick pick = Pick::input_order;
    Try first = Try::min;
    bool excludes = false;  ///< The chosen value goes last, not first.
};

/// What a model's author says about how to search it. No verdict depends on it.
struct Guidance {
    std::vector<Condition> warm_start;  ///< Each is `x = v`.
    std::vector<SearchPhase> phases;
    std::vector<Var> decisions;  ///< Those from which the others mostly follow. Empty if that is not known.

    [[nodiscard]] bool leads_search() const { return !warm_start.empty() || !phases.empty(); }
};

}  // namespace puzzlesat::model
