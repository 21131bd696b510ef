#include "encoders/formula.hpp"

#include <algorithm>

#include "base/distinct.hpp"

namespace puzzlesat::encoders {
namespace {

constexpr unsigned clauses_between_deadline_checks = 1024;

}  // namespace

int Formula::new_variables(int count, std::optional<Var> owner) {
    if (count > FormulaSize::most_variables - size_.variables)
        throw Refusal("the formula needs more than a billion variables");
    const int first = size_.variables + 1;
    size_.variables += count;
    if (repeats_ && owner) repeats_->set_owner(first, count, *owner);
    return first;
}

/// Leaves the clause in `clause_`, sorted and without constants or repeats; false if it is always true.
bool Formula::tidy(std::span<const Lit> literals, Lit unless) {
    clause_.clear();
    bool sorted = true;
    const auto keep = [&](Lit lit) {
        if (lit.is_constant()) return lit.is_false();
        sorted = sorted && (clause_.empty() || clause_.back().variable() < lit.variable());
        clause_.push_back(lit);
        return true;
    };
    if (!keep(unless) || !std::ranges::all_of(literals, keep)) return false;
    if (sorted) return true;

    const auto variable = [](Lit lit) { return lit.variable(); };
    std::ranges::sort(clause_, {}, variable);
    merge_equal_neighbours(clause_);
    return std::ranges::adjacent_find(clause_, {}, variable) == clause_.end();
}

void Formula::add(std::span<const Lit> literals, Lit unless, bool may_repeat) {
    if (++calls_ % clauses_between_deadline_checks == 0) deadline_.check();
    if (!tidy(literals, unless)) return;
    if (may_repeat && repeats_ && repeats_->is_repeat(clause_)) return;
    ++size_.clauses;
    sink_.add_clause(clause_);
}

std::vector<Lit> ClauseWriter::new_literals(std::size_t count) {
    std::vector<Lit> literals;
    literals.reserve(count);
    while (literals.size() < count) literals.push_back(new_literal());
    return literals;
}

}  // namespace puzzlesat::encoders
