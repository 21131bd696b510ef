#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "engines/backtrack/search_tree.hpp"

namespace puzzlesat::engines {

/// Follows a search up and down its tree, and records it up to a number of nodes.
class Tracer {
public:
    Tracer(Domains domains, std::uint64_t limit) : first_domains_(std::move(domains)), limit_(limit) {}

    /// Before a decision on `x`: notes those of its values that are gone without having been tried.
    void note_pruned(Var x, const Domains& domains, const std::vector<Value>& tried);

    void descend(Condition decision);
    void ascend() { path_.pop_back(); }
    void restart();
    void note_dead_end();
    void note_solution();

    [[nodiscard]] bool is_full() const { return tree_.truncated; }
    [[nodiscard]] const SearchTree& tree() const { return tree_; }

private:
    /// Nothing once the tree is full.
    std::optional<int> add(SearchTree::Role role, Condition condition);

    Domains first_domains_;
    std::uint64_t limit_;
    SearchTree tree_;
    std::vector<std::optional<int>> path_{0};  ///< From the root to the current node.
};

}  // namespace puzzlesat::engines
