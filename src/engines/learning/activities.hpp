#pragma once

#include <optional>
#include <vector>

#include "engines/learning/bound_solver.hpp"

namespace puzzlesat::engines::learning {

/// The bounds of recent conflicts, the most active first (VSIDS).
class Activities {
public:
    /// The solver must outlive it.
    explicit Activities(const BoundSolver& solver) : solver_(solver) {}

    void bump(Bound bound);
    void decay();

    /// The most active one that is open.
    std::optional<Bound> pick();

    /// Before the solver goes back to that level.
    void backtrack(int level);

private:
    struct Atom {
        Bound bound;
        int place = absent;  ///< In the heap.
        double activity = 0;
    };

    static constexpr int absent = -1;
    static constexpr int parked = -2;

    void rise(int atom, int place);
    void pop();

    const BoundSolver& solver_;
    std::vector<Atom> atoms_;
    std::vector<int> heap_;
    std::vector<std::vector<int>> parked_;  ///< By the level at which each was settled.
    int highest_parked_ = 0;
    double step_ = 1;
};

}  // namespace puzzlesat::engines::learning
