#include <algorithm>

#include "propagation/filters/filter.hpp"

namespace puzzlesat::propagation {

/// Unit propagation, where all the conditions on one variable count as one.
bool filter_clause(const Clause& clause, DomainStore& store) {
    const Condition* hope = nullptr;
    int hopes = 0;
    for (const Condition& condition : clause.conditions) {
        if (!store.can_hold(condition)) continue;
        if (hope != nullptr && hope->var != condition.var) return true;
        hope = &condition;
        ++hopes;
    }
    if (hopes <= 1) return hope != nullptr && store.enforce(*hope);

    const Var x = hope->var;
    return store.remove_if(x, [&](int value) {
        return std::ranges::none_of(clause.conditions, [&](const Condition& condition) {
            return condition.var == x && condition.holds_for(value);
        });
    });
}

}  // namespace puzzlesat::propagation
