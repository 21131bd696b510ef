#pragma once

#include <cstdint>
#include <vector>

#include "model/constraints.hpp"

namespace puzzlesat::engines {

/// The first nodes that a backtracking search visited, in that order. Node 0 is the root.
struct SearchTree {
    enum class Role : std::uint8_t {
        root,
        restart,   ///< The root again.
        decision,  ///< `condition` was decided.
        pruned,    ///< The `values` of `condition.var` were gone before this branching.
        beyond,    ///< Stands for the nodes past the limit on the way to the first solution.
    };
    enum class Fate : std::uint8_t { inner, dead_end, solution };

    struct Node {
        Role role = Role::root;
        int parent = 0;
        Condition condition;
        std::vector<Value> values;
        Fate fate = Fate::inner;
        bool leads_to_solution = false;
    };

    std::vector<Node> nodes{Node{}};
    bool truncated = false;
};

}  // namespace puzzlesat::engines
