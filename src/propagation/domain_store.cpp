#include "propagation/domain_store.hpp"

#include <cassert>

namespace puzzlesat::propagation {

bool DomainStore::keep(Var x, const IntegerSet& allowed) {
    IntegerSet rest = domains_.intervals(x).within(allowed);
    const std::uint64_t lost = domains_.intervals(x).size() - rest.size();
    if (lost == 0) return true;
    trail_.push_back({x, static_cast<int>(std::min<std::uint64_t>(lost, Domains::largest_size)), 0});
    earlier_intervals_.push_back(domains_.exchange(x, std::move(rest)));
    return domains_.size(x) != 0;
}

bool DomainStore::tighten(Var x, Value low, Value high) {
    constexpr int large_share = 16;
    constexpr std::int64_t steps_in_any_model = 1000;
    constexpr std::int64_t steps_for_a_variable = 20;
    if (domains_.is_wide(x)) {
        const Int128 before = Int128{domains_.max(x)} - domains_.min(x);
        const Int128 lost =
            before - (Int128{std::min(high, domains_.max(x))} - std::max(low, domains_.min(x)));
        if (lost == 0) return true;
        if (lost * large_share < before &&
            ++small_steps_ > steps_in_any_model + steps_for_a_variable * domains_.variable_count())
            return true;
    }
    return keep_between(x, low, high);
}

bool DomainStore::keep_between(Var x, Value low, Value high) {
    if (domains_.is_wide(x)) return keep(x, {low, high});
    const ValueRange room = domains_.room(x);
    for (int from = room.low; from <= room.high; from += Domains::word_bits) {
        if (!remove_window(x, from, low_bits(low - from) | ~low_bits(high - from + 1))) return false;
    }
    return true;
}

bool DomainStore::enforce(const Condition& condition) {
    const auto [x, relation, value] = condition;
    if (relation == Relation::equal) return assign(x, value);
    if (relation == Relation::not_equal) return remove(x, value);
    if (relation == Relation::at_most) return keep_between(x, -largest_value, value);
    return keep_between(x, value + 1, largest_value);
}

bool DomainStore::can_hold(const Condition& condition) const {
    const auto [x, relation, value] = condition;
    if (relation == Relation::equal) return domains_.contains(x, value);
    if (relation == Relation::not_equal) return !domains_.is_fixed(x) || !domains_.contains(x, value);
    return relation == Relation::at_most ? domains_.min(x) <= value : domains_.max(x) > value;
}

std::int64_t DomainStore::removed_since(std::size_t mark) const {
    std::int64_t count = 0;
    for (const Removal& removal : std::span(trail_).subspan(mark))
        count += removal.values != 0 ? count_bits(removal.values) : removal.from;
    return count;
}

void DomainStore::undo(std::size_t mark) {
    assert(mark <= trail_.size());
    for (; trail_.size() > mark; trail_.pop_back()) {
        const auto [x, from, values] = trail_.back();
        if (values != 0) {
            domains_.restore(x, from, values);
        } else {
            domains_.exchange(x, std::move(earlier_intervals_.back()));
            earlier_intervals_.pop_back();
        }
    }
}

std::optional<Domains> assuming(const Domains& domains, std::span<const Condition> conditions) {
    DomainStore store(domains);
    for (const Condition& condition : conditions) {
        if (!store.enforce(condition)) return std::nullopt;
    }
    return std::move(store).release();
}

}  // namespace puzzlesat::propagation
