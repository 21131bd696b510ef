#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engines/backtrack/search_tree.hpp"
#include "layers.hpp"
#include "model/domains.hpp"
#include "propagation/propagator.hpp"

namespace puzzlesat::engines {

/// Follows a search up and down its tree, and records it up to a limit: on nodes, or on events if those are
/// wanted too.
class Tracer {
public:
    /// Throws Refusal if events are wanted and the domains are too many to copy for each.
    Tracer(Domains domains, std::uint64_t limit, bool wants_events);

    /// Before a decision on `x`: notes those of its values that are gone without having been tried.
    void note_pruned(Var x, const Domains& domains, const std::vector<Value>& tried);
    void descend(Condition decision);
    void ascend() { path_.pop_back(); }
    void restart();
    void note_dead_end();
    void note_solution();

    /// Whether `record` would keep another event.
    [[nodiscard]] bool takes_events() const { return wants_events_ && !is_full(); }
    void record(SearchEvent event);
    /// With the propagator's state.
    void record(SearchEvent::Type type, const Propagator& propagator, Condition condition = {},
                std::optional<Revision> cause = std::nullopt);
    void record_revision(Revision revision, bool is_alive, const Propagator& propagator);

    [[nodiscard]] bool is_full() const { return tree_.truncated; }
    [[nodiscard]] const SearchTree& tree() const { return tree_; }

private:
    /// Nothing once the tree is full.
    std::optional<int> add(SearchTree::Role role, Condition condition);

    Domains first_domains_;
    std::uint64_t limit_;
    bool wants_events_;
    SearchTree tree_;
    std::vector<std::optional<int>> path_{0};  ///< From the root to the current node.

    std::size_t recorded_changes_ = 0;
    int idle_revisions_ = 0;
};

}  // namespace puzzlesat::engines
