#pragma once

#include <variant>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::model {

// Constraints with propagators of their own. Every other engine gets them decomposed.

/// The result is the item at the index, which counts from 1.
struct Element {
    Term index;
    std::vector<Term> items;
    Term result;
};

/// The result is the greatest of one or more items, or the least.
struct Extremum {
    bool is_greatest = true;
    std::vector<Term> items;
    Term result;
};

/// It runs from its start up to but not including `start + duration`. The other two are not negative.
struct Task {
    Term start;
    Term duration;
    Term demand;
};

/// At no time do the running tasks demand more than the capacity, which is not negative.
struct Cumulative {
    std::vector<Task> tasks;
    Term capacity;
    bool is_implied = false;  ///< By the model's other constraints, so a decomposition may leave it out.
};

/// No two tasks run at once, whatever their demands. The model's other constraints must say so too, pair by
/// pair.
struct Disjunctive {
    std::vector<Task> tasks;
};

/// Each node has a successor, and they count from 0. The nodes that are not their own successors form one
/// cycle, if there are any. The model's other constraints must keep the successors in range and all
/// different.
struct Circuit {
    std::vector<Term> successors;
};

using Global = std::variant<Element, Extremum, Cumulative, Disjunctive, Circuit>;

/// With repeats.
std::vector<Term> terms_of(const Global& global);

}  // namespace puzzlesat::model
