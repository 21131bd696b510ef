#include "propagation/domain_store.hpp"

#include <cassert>

namespace puzzlesat::propagation {

bool DomainStore::keep_between(Var x, int low, int high) {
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
    if (relation == Relation::at_most) return keep_between(x, -Domains::largest_value, value);
    return keep_between(x, value + 1, Domains::largest_value);
}

bool DomainStore::can_hold(const Condition& condition) const {
    const auto [x, relation, value] = condition;
    if (relation == Relation::equal) return domains_.contains(x, value);
    if (relation == Relation::not_equal) return !domains_.is_fixed(x) || !domains_.contains(x, value);
    return relation == Relation::at_most ? domains_.min(x) <= value : domains_.max(x) > value;
}

std::int64_t DomainStore::removed_since(std::size_t mark) const {
    std::int64_t count = 0;
    for (const Removal& removal : std::span(trail_).subspan(mark)) count += count_bits(removal.values);
    return count;
}

void DomainStore::undo(std::size_t mark) {
    assert(mark <= trail_.size());
    for (; trail_.size() > mark; trail_.pop_back()) {
        domains_.restore(trail_.back().var, trail_.back().from, trail_.back().values);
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
