#pragma once

#include <vector>

#include "engines/learning/bound_solver.hpp"

namespace puzzlesat::engines::learning {

// Each adds a constraint with a filter of its own.

/// A candidate for `add_some_at_most`.
struct Candidate {
    Shifted item;
    Bound is_chosen = always;
};

/// Some candidate that may be chosen is at most the limit.
void add_some_at_most(BoundSolver& solver, std::vector<Candidate> candidates, Shifted limit);

/// Where the guard holds, `x * y = product`.
void add_product(BoundSolver& solver, Shifted x, Shifted y, Shifted product, Bound guard);

/// `arcs[i][j]` says that j follows i. Other constraints must keep the successors in range and all different.
void add_no_subtours(BoundSolver& solver, std::vector<Shifted> successors,
                     std::vector<std::vector<Bound>> arcs);

struct ShiftedTask {
    Shifted start;
    Shifted duration;
    Shifted demand;
};

/// Cumulative, by the parts of the tasks that must run wherever they start.
void add_timetable(BoundSolver& solver, std::vector<ShiftedTask> tasks, Shifted capacity);

/// For tasks that other constraints keep apart: a task goes after a set that it cannot fit among.
void add_edge_finding(BoundSolver& solver, std::vector<ShiftedTask> tasks);

}  // namespace puzzlesat::engines::learning
