#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "layers.hpp"
#include "model/constraints.hpp"
#include "model/domains.hpp"
#include "propagation/revision.hpp"

namespace puzzlesat::engines {

/// One step of a search or a walk, with the state that it left.
struct SearchEvent {
    enum class Type : std::uint8_t {
        start,
        decision,  ///< For `condition`.
        pruning,
        dead_end,
        retreat,  ///< To `condition`, the opposite of a decision.
        solution,
        restart,
        move,  ///< Of a walk, to `condition`.
    };

    Type type;
    Condition condition;
    Domains domains;
    std::vector<Var> assigned;
    std::vector<Var> culprits = {};  ///< Of a dead end, or of a walk's conflicts.

    std::optional<Revision> cause = std::nullopt;
    int idle_revisions = 0;            ///< Since the last event.
    std::vector<Revision> queue = {};  ///< Its front.
    std::size_t queue_length = 0;

    std::optional<std::int64_t> conflicts = std::nullopt;  ///< In a walk.
    bool is_noise = false;

    int node = 0;
    int node_count = 1;  ///< So far.
};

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

    // If they were asked for. A revision's index is into one of the last two.
    std::vector<SearchEvent> events;
    std::vector<Constraint> general;
    std::vector<Constraint> groups;
};

}  // namespace puzzlesat::engines
