#pragma once

#include <memory>
#include <vector>

#include "engines/engine.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::solve {

/// Indices of premises, rising.
using PremiseSet = std::vector<int>;

/// Solves a model with only some of its premises, which are its first constraints.
class PremiseSolver {
public:
    /// Throws Stopped, as does `solve`.
    PremiseSolver(Model model, const Premises& premises, const Config& config, const Resources& resources);

    /// Whether there is a solution. If not, it may cut the set down to premises that are enough for that.
    /// Together with those `dropped`, they must be known to have none.
    bool solve(PremiseSet& premises, std::span<const int> dropped = {});

    [[nodiscard]] PremiseSet all() const;

private:
    void load_incremental();
    Verdict solve_incrementally(PremiseSet& premises);
    [[nodiscard]] bool solve_afresh(const PremiseSet& premises, std::span<const int> dropped) const;

    /// The variables and the constraints that are no premises.
    [[nodiscard]] Model background() const;
    [[nodiscard]] std::span<const Constraint> constraints_of(int premise) const;

    Model model_;
    std::vector<int> starts_{0};  ///< Of the constraints of each premise, and then of the rest.
    const Config& config_;
    const Resources& resources_;
    Model guarded_;
    std::vector<Condition> switches_;  ///< What to assume for each premise.
    std::unique_ptr<Engine> engine_;
};

}  // namespace puzzlesat::solve
