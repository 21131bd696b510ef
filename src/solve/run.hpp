#pragma once

#include "solve/result.hpp"

namespace puzzlesat::solve {

/// What a caller may add to a run.
struct RunHooks {
    /// Gets each solution as it is found and checked. In a count or a list, it returns whether to go on.
    SolutionVisitor on_solution = {};
    const Model* model = nullptr;  ///< To search in place of the one that the puzzle would build.
    EngineLoader load = load_engine;
    /// Gets the objective of each better solution, as the user knows it.
    std::function<void(Value)> on_improvement = {};
    BoundsVisitor on_bounds = {};  ///< In costs, which are the opposite of an objective that is maximised.
};

/// Solves a puzzle as planned. A limit or an interrupt makes the result unknown. Throws Refusal
/// if the method cannot take this puzzle, and InternalError if a solution fails the puzzle's checker.
Result run(const Plan& plan, const Puzzle& puzzle, const Resources& resources, const RunHooks& hooks = {});

/// The same result, where the kind's block solver has found the answer already.
Result accept_answer(const Plan& plan, const Puzzle& puzzle, Answer answer);

/// The puzzle's own part of an assignment. Throws InternalError if it breaks a rule.
Assignment checked_solution(const Puzzle& puzzle, Assignment values);

/// A second solution, checked, if the kind finds one quickly and before the deadline.
std::optional<Assignment> look_for_another(const Kind& kind, const Puzzle& puzzle, const Assignment& solution,
                                           const Deadline& deadline);

/// Whether a puzzle that has a solution has no other. Throws Stopped.
bool has_only_one_solution(const Options& options, const Kind& kind, const Puzzle& puzzle,
                           const Resources& resources);

/// The claim with its flaw, if it has one. Variables that it leaves out are searched for.
Claim checked_claim(const Kind& kind, const Puzzle& puzzle, Claim claim);

}  // namespace puzzlesat::solve
