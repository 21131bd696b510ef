#include "engines/backtrack/tracer.hpp"

#include <algorithm>

namespace puzzlesat::engines {

std::optional<int> Tracer::add(SearchTree::Role role, Condition condition) {
    tree_.truncated = tree_.nodes.size() >= limit_;
    if (tree_.truncated) return std::nullopt;
    tree_.nodes.push_back({role, path_.back().value_or(0), condition, {}});
    return static_cast<int>(tree_.nodes.size()) - 1;
}

void Tracer::note_pruned(Var x, const Domains& domains, const std::vector<Value>& tried) {
    if (domains.is_wide(x)) return;
    std::vector<Value> values = first_domains_.values(x);
    std::erase_if(values, [&](Value value) {
        return domains.contains(x, value) || std::ranges::count(tried, value) > 0;
    });
    if (values.empty()) return;
    if (const auto node = add(SearchTree::Role::pruned, {x})) tree_.nodes[*node].values = std::move(values);
}

void Tracer::descend(Condition decision) {
    path_.push_back(add(SearchTree::Role::decision, decision));
}

void Tracer::restart() {
    path_.assign(1, 0);
    path_.push_back(add(SearchTree::Role::restart, {}));
}

void Tracer::note_dead_end() {
    if (path_.back()) tree_.nodes[*path_.back()].fate = SearchTree::Fate::dead_end;
}

void Tracer::note_solution() {
    const bool is_first = !tree_.nodes.front().leads_to_solution;
    if (!path_.back() && !is_first) return;
    int last = 0;
    for (const std::optional<int> node : path_) {
        last = node.value_or(last);
        tree_.nodes[last].leads_to_solution = true;
    }
    if (!path_.back()) {
        tree_.nodes.push_back({SearchTree::Role::beyond, last, {}, {}});
        tree_.nodes.back().leads_to_solution = true;
        last = static_cast<int>(tree_.nodes.size()) - 1;
    }
    tree_.nodes[last].fate = SearchTree::Fate::solution;
}

}  // namespace puzzlesat::engines
