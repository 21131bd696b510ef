#pragma once

#include <functional>

#include "operations/explanation.hpp"

namespace puzzlesat::operations {

/// What to find out, beyond whether there is no solution, one or several, and why.
struct Questions {
    bool steps = true;  ///< If the kind has any.
    bool hint = false;  ///< The next step alone.
    bool redundant = false;
    bool suggest = false;

    /// Throws UserError if they do not go together, or with the kind.
    void check(const Kind& kind) const;
};

/// The parts of an explanation that a caller may want to show as they come.
struct ExplainHooks {
    std::function<Record()> solve;

    /// Takes all steps from the source, or for a hint one, and returns whether there was any.
    std::function<bool(StepSource& source, bool is_unique)> take_steps;
};

/// A limit or an interrupt leaves it incomplete. Throws Refusal, and Stopped if that comes before the search.
Explanation explain(const Request& request, const Puzzle& puzzle, const Questions& questions,
                    const Resources& resources, const ExplainHooks& hooks);

}  // namespace puzzlesat::operations
