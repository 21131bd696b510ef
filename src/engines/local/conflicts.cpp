#include "engines/local/conflicts.hpp"

#include <algorithm>
#include <utility>

#include "base/distinct.hpp"
#include "base/errors.hpp"
#include "model/value_graph.hpp"

namespace puzzlesat::engines {

Conflicts::Conflicts(const ConstraintGraph& graph, const Domains& domains, const Deadline& deadline)
    : graph_(graph),
      domains_(domains),
      values_(domains.variable_count()),
      placed_(values_.size()),
      measured_(graph.general().size()),
      trouble_(values_.size()),
      place_in_troubled_(values_.size()) {
    std::int64_t size = 0;
    for (const std::span<const Term> terms : graph.groups()) {
        const ValueRange range = value_range(terms, domains);
        zero_of_group_.push_back(size - range.low);
        size += range.high - range.low + 1;
    }
    if (!claim_.grow(size * sizeof(Tally))) throw Stopped("out of memory");
    tallies_.resize(size);
    troubled_.reserve(values_.size());

    DeadlinePacer pacer(deadline);
    for (int i = 0; i < domains.variable_count(); ++i) values_[i] = domains.min(Var{i});
    for (int i = 0; i < domains.variable_count(); ++i, pacer.tick())
        place_among_differences(Var{i}, values_[i]);
    measures_.reserve(graph.general().size());
    for (int index = 0; index < std::ssize(graph.general()); ++index, pacer.tick()) {
        measures_.emplace_back(*graph.general()[index]);
        remeasure(index);
    }
}

std::span<const Conflicts::Option> Conflicts::options(Var x) {
    const Value current = values_[x.index];
    domains_.is_wide(x) ? list_leaps(x) : count_clashes(x);
    for (const int index : graph_.general_on(x)) {
        for (Option& option : options_) {
            values_[x.index] = option.value;
            option.conflicts += measures_[index].conflicts(values_);
        }
    }
    values_[x.index] = current;
    return options_;
}

void Conflicts::count_clashes(Var x) {
    const Value current = values_[x.index];
    const std::span<const ConstraintGraph::Membership> memberships = graph_.memberships(x);
    const auto count_own_terms = [&](int change) {
        for (const auto member : memberships) tally(member, current).count += placed_[x.index] ? change : 0;
    };

    options_.resize(domains_.size(x));
    auto next = options_.begin();
    count_own_terms(-1);
    domains_.for_each(x, [&](Value value) {
        int conflicts = 0;
        for (const auto member : memberships) conflicts += tally(member, value).count;
        *next++ = {value, conflicts};
    });
    count_own_terms(1);

    for (const auto [other, offset] : graph_.differences(x)) {
        const Value taken = values_[other.index] + offset;
        if (placed_[other.index] && domains_.contains(x, taken))
            ++options_[domains_.rank(x, taken)].conflicts;
    }
}

void Conflicts::list_leaps(Var x) {
    const IntegerSet& domain = domains_.intervals(x);
    const Value current = values_[x.index];
    std::vector<Value> leaps{current};
    for (Int128 distance = 1; distance < 2 * (Int128{domain.max()} - domain.min()); distance *= 2) {
        for (const Int128 target : {current - distance, current + distance}) {
            const auto inside = static_cast<Value>(std::clamp<Int128>(target, domain.min(), domain.max()));
            const auto range =
                std::ranges::lower_bound(domain.ranges(), inside, {}, &IntegerSet::Range::high);
            leaps.push_back(range->low <= inside ? inside : inside > current ? range->low : range[-1].high);
        }
    }
    sort_distinct(leaps);
    options_.clear();
    for (const Value value : leaps) options_.push_back({value, 0});
}

void Conflicts::move(Var x, Value value) {
    lift(x);
    place(x, value);
}

void Conflicts::lift(Var x) {
    for (const auto member : graph_.memberships(x)) {
        Tally& others = tally(member, values_[x.index]);
        others.variables ^= static_cast<unsigned>(x.index);
        total_ -= --others.count;
        if (others.count > 0) add_trouble(x, -1);
        if (others.count == 1) add_trouble(Var{static_cast<int>(others.variables)}, -1);
    }
    count_differences(x, -1);
    placed_[x.index] = false;
}

void Conflicts::place(Var x, Value value) {
    place_among_differences(x, value);
    for (const int index : graph_.general_on(x)) remeasure(index);
}

void Conflicts::place_among_differences(Var x, Value value) {
    values_[x.index] = value;
    placed_[x.index] = true;
    for (const auto member : graph_.memberships(x)) {
        Tally& others = tally(member, value);
        if (others.count > 0) add_trouble(x, 1);
        if (others.count == 1) add_trouble(Var{static_cast<int>(others.variables)}, 1);
        total_ += others.count++;
        others.variables ^= static_cast<unsigned>(x.index);
    }
    count_differences(x, 1);
}

void Conflicts::count_differences(Var x, int change) {
    for (const auto [other, offset] : graph_.differences(x)) {
        if (values_[other.index] + offset != values_[x.index] || !placed_[other.index]) continue;
        total_ += change;
        add_trouble(x, change);
        add_trouble(other, change);
    }
}

void Conflicts::remeasure(int general) {
    const int now = measures_[general].conflicts(values_);
    const int before = std::exchange(measured_[general], now);
    total_ += now - before;
    if ((now == 0) == (before == 0)) return;
    for (const Var x : graph_.scope(general)) add_trouble(x, now == 0 ? -1 : 1);
}

void Conflicts::add_trouble(Var x, int change) {
    const int before = std::exchange(trouble_[x.index], trouble_[x.index] + change);
    if (domains_.is_fixed(x)) return;
    if (before == 0) {
        place_in_troubled_[x.index] = troubled_.size();
        troubled_.push_back(x);
    } else if (before + change == 0) {
        const Var last = troubled_.back();
        place_in_troubled_[last.index] = place_in_troubled_[x.index];
        troubled_[place_in_troubled_[x.index]] = last;
        troubled_.pop_back();
    }
}

}  // namespace puzzlesat::engines
