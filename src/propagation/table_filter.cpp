#include <algorithm>
#include <vector>

#include "propagation/filters.hpp"

namespace puzzlesat {

namespace {

bool filter_allowed(const Table& table, DomainStore& store) {
    std::vector<std::vector<int>> supported(table.vars.size());
    bool any_possible = false;
    for (const std::vector<int>& tuple : table.tuples) {
        if (!table.is_possible(tuple, store.domains())) continue;
        any_possible = true;
        for (std::size_t i = 0; i < tuple.size(); ++i) supported[i].push_back(tuple[i]);
    }
    for (std::size_t i = 0; i < table.vars.size(); ++i) {
        std::ranges::sort(supported[i]);
        for (const int value : store.domains().values(table.vars[i])) {
            if (!std::ranges::binary_search(supported[i], value) && !store.remove(table.vars[i], value)) {
                return false;
            }
        }
    }
    return any_possible;
}

bool filter_forbidden(const Table& table, DomainStore& store) {
    const auto is_open = [&](Var x) { return !store.domains().is_fixed(x); };
    if (std::ranges::count_if(table.vars, is_open) > 1) return true;
    const auto open = std::ranges::find_if(table.vars, is_open);
    for (const std::vector<int>& tuple : table.tuples) {
        if (!table.is_possible(tuple, store.domains())) continue;
        if (open == table.vars.end() || !store.remove(*open, tuple[open - table.vars.begin()])) return false;
    }
    return true;
}

}  // namespace

bool filter(const Table& constraint, DomainStore& store) {
    if (constraint.mode == Table::Mode::forbidden) return filter_forbidden(constraint, store);
    // Where a variable has two columns, a value that goes from one may have supported another.
    while (true) {
        const std::size_t before = store.changes();
        if (!filter_allowed(constraint, store)) return false;
        if (store.changes() == before) return true;
    }
}

}  // namespace puzzlesat
