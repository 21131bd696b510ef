#include "specialists/human_steps/supposer.hpp"

#include <algorithm>

#include "base/distinct.hpp"

namespace puzzlesat::specialists::human {

namespace {

/// Of the chains inside one of this level.
Means nested_means(int level) {
    if (level <= 3) return {.is_dynamic = false, .only_pairs_fail = level == 2};
    return {.level = level <= 5 ? level - 4 : level == 6 ? 4 : level - 1};
}

}  // namespace

Supposer::Supposer(const LinkGraph& graph, Means means, Deductions& out)
    : graph_(graph),
      means_(means),
      out_(out),
      base_entries_(2 * graph.node_count(), unknown),
      base_tallies_(graph.group_count()),
      visited_(2 * graph.node_count()) {
    for (int group = 0; group < graph.group_count(); ++group) {
        for (const int node : graph.members(group)) base_tallies_[group] += weight(node);
    }
}

bool Supposer::lies_in(int group, int node) const {
    return std::ranges::find(graph_.groups_of(node), group) != graph_.groups_of(node).end();
}

// Following a supposition.

void Supposer::follow(Statement supposed, Trail& trail) {
    entry_of_ = base_entries_;
    tallies_ = base_tallies_;
    waiting_.clear();
    trail.entries.clear();
    trail.patterns.clear();
    trail.emptied.clear();
    trail.nested.clear();
    add(supposed, Trail::Cause::supposed, 0, trail);
    const bool stops = means_.is_dynamic || stops_at_first_;
    std::size_t next_true = 0;
    for (std::size_t next = 0; next < trail.entries.size() && (!stops || trail.emptied.empty());) {
        if (next_true < waiting_.size()) {
            exclude_rivals(waiting_[next_true++], trail);
            continue;
        }
        const Statement statement = trail.entries[next++].statement;
        if (!statement.is_on())
            means_.is_dynamic ? count_down(statement.node(), trail)
                              : count_down_statically(statement.node(), trail);
        if (next == trail.entries.size() && means_.level > 0 && trail.emptied.empty())
            use_further_means(trail);
    }
    out_.spend(4 * std::ssize(trail.entries) + graph_.node_count() / 8);
}

inline void Supposer::add(Statement statement, Trail::Cause cause, int source, Trail& trail) {
    const int entry = static_cast<int>(trail.entries.size());
    entry_of_[statement.code] = entry;
    trail.entries.push_back({statement, cause, source});
    if (statement.is_on()) waiting_.push_back(entry);
}

void Supposer::exclude_rivals(int entry, Trail& trail) {
    const int node = trail.entries[entry].statement.node();
    for (const int group : groups_in_play(node)) {
        for (const int rival : graph_.members(group)) {
            if (entry_of(Statement::off(rival)) != unknown || rival == node) continue;
            add(Statement::off(rival), Trail::Cause::excluded, entry, trail);
            const int as_true = entry_of(Statement::on(rival));
            if (as_true >= 0 && means_.is_dynamic)
                return trail.emptied.push_back(trail.entries[as_true].source);
        }
    }
}

void Supposer::count_down(int node, Trail& trail) {
    for (const int group : groups_in_play(node)) {
        const Tally left = tallies_[group] -= weight(node);
        if (count_in(left) != 1 || entry_of(Statement::on(sum_in(left))) != unknown ||
            !graph_.group(group).is_exact)
            continue;
        add(Statement::on(sum_in(left)), Trail::Cause::last, group, trail);
        if (entry_of(Statement::off(sum_in(left))) >= 0) return trail.emptied.push_back(group);
    }
}

void Supposer::count_down_statically(int node, Trail& trail) {
    for (const int group : graph_.groups_of(node)) {
        const Tally left = tallies_[group] -= weight(node);
        if (count_in(left) > 1 || !graph_.group(group).is_exact) continue;
        const bool is_pair = count_in(base_tallies_[group]) == 2;
        if (count_in(left) == 0 && (is_pair || !means_.only_pairs_fail)) trail.emptied.push_back(group);
        const Statement other = Statement::on(sum_in(base_tallies_[group] - weight(node)));
        if (is_pair && entry_of(other) == unknown) add(other, Trail::Cause::last, group, trail);
    }
}

/// The simplest of them that gives anything.
void Supposer::use_further_means(Trail& trail) {
    const std::size_t before = trail.entries.size();
    out_.spend(8 * graph_.group_count());
    use_locked_candidates(trail);
    if (trail.entries.size() > before) return;
    std::vector<std::array<int, 3>> pairs;
    for (int group = 0; group < graph_.group_count(); ++group) {
        if (count_in(tallies_[group]) != 2 || !graph_.group(group).is_exact) continue;
        const int first =
            *std::ranges::find_if(graph_.members(group), [&](int node) { return is_open(node); });
        pairs.push_back({group, first, sum_in(tallies_[group]) - first});
    }
    for (const auto& [group, first, second] : pairs) {
        use_pairs(group, first, second, trail);
        use_pairs(group, second, first, trail);
    }
    if (trail.entries.size() == before && means_.level >= 2) use_nested_chains(trail);
}

void Supposer::use_locked_candidates(Trail& trail) {
    const int before = static_cast<int>(trail.entries.size());
    const auto was_open = [&](int node) {
        return entry_of(Statement::off(node)) == unknown || entry_of(Statement::off(node)) >= before;
    };
    for (int base = graph_.group_count() - 1; !graph_.group(base).is_cell(); --base) {
        const int count = count_in(tallies_[base]);
        if (count < 2 || !graph_.group(base).is_exact) continue;
        const std::span<const int> members = graph_.members(base);
        for (const int cover : graph_.groups_of(*std::ranges::find_if(members, was_open)).subspan(1)) {
            const auto is_covered = [&](int node) { return !was_open(node) || lies_in(cover, node); };
            if (count_in(tallies_[cover]) > count && std::ranges::all_of(members, is_covered))
                use_pattern({{base, base}, {cover, cover}}, trail);
        }
    }
}

/// Looks for a second group of two, with a node that is a rival of `first` and one that is a rival of
/// `second`.
void Supposer::use_pairs(int base, int first, int second, Trail& trail) {
    for (const int cover : graph_.groups_of(first)) {
        if (count_in(tallies_[cover]) <= 2 || lies_in(cover, second)) continue;
        for (const int third : graph_.members(cover)) {
            if (third == first || !is_open(third)) continue;
            for (const int other_base : graph_.groups_of(third)) {
                const int fourth = sum_in(tallies_[other_base]) - third;
                if (count_in(tallies_[other_base]) != 2 || !graph_.group(other_base).is_exact ||
                    fourth == second || fourth == first)
                    continue;
                const std::span<const int> groups = graph_.groups_of(fourth);
                const auto shared =
                    std::ranges::find_if(groups, [&](int group) { return lies_in(group, second); });
                if (shared != groups.end()) use_pattern({{base, other_base}, {cover, *shared}}, trail);
            }
        }
    }
}

/// Clears the first cover.
void Supposer::use_pattern(Trail::Pattern pattern, Trail& trail) {
    const int index = static_cast<int>(trail.patterns.size());
    trail.patterns.push_back(pattern);
    for (const int node : graph_.members(pattern.covers[0])) {
        if (is_open(node) && !lies_in(pattern.bases[0], node) && !lies_in(pattern.bases[1], node))
            add(Statement::off(node), Trail::Cause::pattern, index, trail);
    }
}

/// Only that they fail is kept. Why is found again for those that turn out to matter.
void Supposer::use_nested_chains(Trail& trail) {
    const int before = static_cast<int>(trail.entries.size());
    Supposer& inner = inner_after(trail, before);
    inner.stops_at_first_ = true;
    for (int node = 0; node < graph_.node_count() && out_.budget > 0; ++node) {
        if (!is_open(node)) continue;
        inner.follow(Statement::on(node), inner_trail_);
        if (!inner_trail_.emptied.empty()) add(Statement::off(node), Trail::Cause::nested, before, trail);
    }
}

Supposer& Supposer::inner_after(const Trail& trail, int entry_count) {
    if (!inner_) inner_ = std::make_unique<Supposer>(graph_, nested_means(means_.level), out_);
    inner_->base_entries_ = base_entries_;
    inner_->base_tallies_ = base_tallies_;
    for (const Trail::Entry& entry : std::span(trail.entries).first(entry_count)) {
        const int node = entry.statement.node();
        inner_->base_entries_[entry.statement.code] = gone;
        if (entry.statement.is_on()) continue;
        for (const int group : graph_.groups_of(node)) inner_->base_tallies_[group] -= weight(node);
    }
    return *inner_;
}

// Going back from a conclusion to what it rests on.

void Supposer::recall(const Trail& trail) {
    entry_of_ = base_entries_;
    for (int entry = 0; entry < std::ssize(trail.entries); ++entry)
        entry_of_[trail.entries[entry].statement.code] = entry;
}

int Supposer::length_to(int entry, Trail& trail, int most, Refutation* into) {
    ++count_number_;
    counted_ = 0;
    to_visit_ = {entry};
    while (!to_visit_.empty() && counted_ <= most) {
        const int next = to_visit_.back();
        to_visit_.pop_back();
        if (std::exchange(visited_[next], count_number_) != count_number_) visit(next, trail, into);
    }
    return counted_;
}

void Supposer::visit(int entry, Trail& trail, Refutation* into) {
    ++counted_;
    if (into != nullptr) into->used.push_back(entry);
    const auto [statement, cause, source] = trail.entries[entry];
    if (cause == Trail::Cause::excluded) {
        to_visit_.push_back(source);
    } else if (cause == Trail::Cause::last) {
        for (const int node : graph_.members(source)) {
            if (node != statement.node()) require_off(node, into);
        }
    } else if (cause == Trail::Cause::pattern) {
        const auto [bases, covers] = trail.patterns[source];
        for (const int base : bases) {
            for (const int node : graph_.members(base)) {
                if (!lies_in(covers[0], node) && !lies_in(covers[1], node)) require_off(node, into);
            }
        }
    } else if (cause == Trail::Cause::nested) {
        const Refutation& nested = nested_at(entry, trail);
        counted_ += nested.length;
        for (const int node : nested.needs) require_off(node, into);
    }
}

void Supposer::require_off(int node, Refutation* into) {
    if (const int entry = entry_of(Statement::off(node)); entry >= 0) {
        to_visit_.push_back(entry);
    } else if (into != nullptr) {
        into->needs.push_back(node);
    }
}

const Refutation& Supposer::nested_at(int entry, Trail& trail) {
    trail.nested.resize(trail.entries.size());
    if (!trail.nested[entry]) {
        Supposer& inner = inner_after(trail, trail.entries[entry].source);
        inner.stops_at_first_ = false;
        // It was paid for when it was found, and must not be cut short now.
        const std::int64_t budget = std::exchange(out_.budget, INT64_MAX);
        inner.follow(trail.entries[entry].statement.opposite(), inner_trail_);
        trail.nested[entry] =
            std::make_shared<const Refutation>(inner.refutation(inner_trail_, INT_MAX / 2, true).value());
        out_.budget = budget;
    }
    return *trail.nested[entry];
}

/// The scale counts each branch in full, though they share their beginning. A static chain has a branch for
/// each node of the group, and a dynamic one has two: that the group's last node is true, and that it is
/// false.
std::optional<Refutation> Supposer::refutation(Trail& trail, int most, bool is_kept) {
    const auto measure = [&](int group, int limit, Refutation* into) {
        int length = 0;
        const auto add_branch = [&](Statement end) {
            if (entry_of(end) >= 0 && length <= limit)
                length += length_to(entry_of(end), trail, limit - length, into);
        };
        for (const int node : graph_.members(group)) {
            const int as_true = entry_of(Statement::on(node));
            const bool is_last = as_true > 0 && trail.entries[as_true].source == group;
            if (means_.is_dynamic && is_last) add_branch(Statement::on(node));
            if (!means_.is_dynamic || is_last) add_branch(Statement::off(node));
            if (into != nullptr && entry_of(Statement::off(node)) == gone) into->needs.push_back(node);
        }
        return length;
    };
    std::optional<Refutation> best;
    for (const int group : trail.emptied) {
        const int length = measure(group, most, nullptr);
        if (length > most) continue;
        best = {{}, group, {}, {}, length};
        most = length - 1;
    }
    if (!best || !is_kept) return best;
    measure(best->emptied, best->length, &*best);
    sort_distinct(best->used);
    sort_distinct(best->needs);
    best->trail = trail;
    return best;
}

}  // namespace puzzlesat::specialists::human
