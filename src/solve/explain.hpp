#pragma once

#include <optional>
#include <vector>

#include "puzzles/puzzle.hpp"
#include "solve/premise_solver.hpp"

namespace puzzlesat::solve {

// Each of these functions fills in its result as it goes. If it throws Stopped, what is there still holds.

/// Premises that have no solution.
struct Conflict {
    PremiseSet premises;
    bool is_minimal = false;  ///< Without any one of them, the rest have one.
};

/// The puzzle must have no solution.
void find_conflict(const Puzzle& puzzle, const Premises& premises, const Config& config,
                   const Resources& resources, Conflict& conflict);

struct Ambiguity {
    std::optional<Assignment> other;  ///< A second solution.
    std::vector<Var> differing;       ///< Between it and the first.
    std::vector<Var> fixed;           ///< The same in all solutions that were seen.
    bool is_complete = false;         ///< No solution differs in those.
};

/// `model` is the puzzle's for counting. A second solution that is known already is kept. It leaves
/// `differing` to the caller.
void find_ambiguity(const Puzzle& puzzle, const Model& model, const Assignment& solution,
                    const Config& config, const Resources& resources, Ambiguity& ambiguity);

/// Premises that can go with the solution staying the only one.
struct Redundancy {
    PremiseSet each_alone;
    bool has_all_alone = false;
    PremiseSet together;  ///< Once these are gone, no other can go.
    bool is_complete = false;
};

/// The solution must be the only one.
void find_redundancy(const Puzzle& puzzle, const Premises& premises, const Assignment& solution,
                     const Config& config, const Resources& resources, Redundancy& redundancy);

}  // namespace puzzlesat::solve
