#include "engines/backtrack/tracer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/errors.hpp"

namespace puzzlesat::engines {

Tracer::Tracer(Domains domains, std::uint64_t limit, bool wants_events)
    : first_domains_(std::move(domains)), limit_(limit), wants_events_(wants_events) {
    constexpr int most_variables = 400;
    constexpr int most_values = 5000;
    if (!wants_events) return;
    std::int64_t values = 0;
    for (int i = 0; i < first_domains_.variable_count(); ++i)
        values += first_domains_.is_wide(Var{i}) ? 1 : first_domains_.size(Var{i});
    if (first_domains_.variable_count() > most_variables || values > most_values) {
        throw Refusal(
            fmt::format("--trace shows the steps for {} variables and {} values at most; a .dot file has the "
                        "tree of any puzzle",
                        most_variables, most_values));
    }
}

void Tracer::record(SearchEvent event) {
    if (!takes_events()) return;
    event.node = path_.back().value();
    event.node_count = static_cast<int>(tree_.nodes.size());
    tree_.truncated = tree_.events.size() >= limit_;
    if (!tree_.truncated) tree_.events.push_back(std::move(event));
}

void Tracer::record(SearchEvent::Type type, const Propagator& propagator, Condition condition,
                    std::optional<Revision> cause) {
    constexpr std::size_t longest_queue = 8;
    if (!takes_events()) return;
    if (tree_.events.empty()) {
        for (const Constraint* constraint : propagator.graph().general())
            tree_.general.push_back(*constraint);
        for (const auto terms : propagator.graph().groups())
            tree_.groups.push_back({AllDifferent{{terms.begin(), terms.end()}}});
    }
    // A revision that fails has recorded the dead end already.
    if (type == SearchEvent::Type::dead_end && tree_.events.back().type == type) return;

    SearchEvent event{type, condition, propagator.domains(), {}};
    for (int i = 0; i < propagator.assigned().size(); ++i) event.assigned.push_back(propagator.assigned()[i]);
    event.cause = cause;
    if (type == SearchEvent::Type::dead_end && event.cause)
        event.culprits.assign(propagator.culprits().begin(), propagator.culprits().end());
    if (type == SearchEvent::Type::pruning) event.idle_revisions = idle_revisions_;
    event.queue = propagator.waiting();
    std::erase(event.queue, event.cause);
    event.queue_length = event.queue.size();
    event.queue.resize(std::min(longest_queue, event.queue.size()));
    event.queue.shrink_to_fit();
    record(std::move(event));
    recorded_changes_ = propagator.store().changes();
    idle_revisions_ = 0;
}

void Tracer::record_revision(Revision revision, bool is_alive, const Propagator& propagator) {
    if (!takes_events()) return;
    if (is_alive && propagator.store().changes() == recorded_changes_) {
        ++idle_revisions_;
        return;
    }
    record(is_alive ? SearchEvent::Type::pruning : SearchEvent::Type::dead_end, propagator, {}, revision);
}

std::optional<int> Tracer::add(SearchTree::Role role, Condition condition) {
    tree_.truncated = (wants_events_ ? tree_.events.size() : tree_.nodes.size()) >= limit_;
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
    if (!path_.back() && (!is_first || wants_events_)) return;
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
