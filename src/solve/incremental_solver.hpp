#pragma once

#include <memory>

#include "solve/result.hpp"

namespace puzzlesat::solve {

/// Answers one question after another about a puzzle, and keeps what its engine has learnt. It ignores an
/// objective.
class IncrementalSolver {
public:
    struct Outcome {
        Result result;
        std::vector<Condition> core = {};  ///< With no solution: assumptions that are enough for that.
    };

    /// The puzzle, and the options behind the plan, must outlive it.
    IncrementalSolver(Plan plan, const Puzzle& puzzle);

    /// It holds from now on.
    void add_clause(const Clause& clause);

    /// With `shrinks_core`, the core is minimal unless the result has a message. Throws as `run` does.
    Outcome solve(std::span<const Condition> assumptions, bool shrinks_core, const Resources& resources);

private:
    void load(const Resources& resources, SearchReport& report);
    /// On `unsatisfiable`, it leaves just the failed assumptions. Throws Stopped in place of `unknown`.
    Verdict ask(std::vector<Condition>& assumptions, const Deadline& deadline);
    void shrink(std::vector<Condition>& core, const Deadline& deadline);
    [[nodiscard]] Assignment checked(std::span<const Condition> assumptions) const;

    Plan plan_;
    const Puzzle& puzzle_;
    std::vector<Clause> clauses_;
    Model model_;
    std::unique_ptr<Engine> engine_;
    bool is_refuted_ = false;  ///< By presolve, so there is no engine.
};

}  // namespace puzzlesat::solve
