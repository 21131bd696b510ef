#include "propagation/filters.hpp"

namespace puzzlesat {

bool filter(const NotEqual& constraint, DomainStore& store) {
    if (constraint.left.var == constraint.right.var) return constraint.left.offset != constraint.right.offset;
    const auto revise = [&](Term fixed, Term other) {
        return !store.domains().is_fixed(fixed.var) ||
               store.remove(other.var, store.domains().min(fixed.var) + fixed.offset - other.offset);
    };
    return revise(constraint.left, constraint.right) && revise(constraint.right, constraint.left);
}

bool filter(const Clause& constraint, DomainStore& store) {
    const Condition* last_hope = nullptr;
    for (const Condition& condition : constraint.conditions) {
        if (!store.can_hold(condition)) continue;
        if (last_hope != nullptr) return true;
        last_hope = &condition;
    }
    return last_hope != nullptr && store.enforce(*last_hope);
}

}  // namespace puzzlesat
