#include "engines/local/violation.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace puzzlesat::engines {

namespace {

int scaled_miss(Int128 difference) {
    constexpr int linear_part = 1000;
    const Int128 miss = magnitude(difference);
    if (miss <= linear_part) return static_cast<int>(miss);
    return static_cast<int>(linear_part * (1 + std::log(static_cast<double>(miss) / linear_part)));
}

}  // namespace

ViolationMeasure::ViolationMeasure(const Constraint& constraint) : constraint_(&constraint) {
    if (const auto* table = std::get_if<Table>(&constraint.body)) {
        for (const std::vector<int>& tuple : table->tuples) sorted_tuples_.push_back(as_assignment(tuple));
        std::ranges::sort(sorted_tuples_);
    }
}

int ViolationMeasure::conflicts(const Assignment& values) {
    const std::optional<Condition>& guard = constraint_->guard;
    if (guard && !guard->holds_for(values[guard->var.index])) return 0;
    return std::visit([&](const auto& body) { return measure(body, values); }, constraint_->body);
}

int ViolationMeasure::measure(const AllDifferent& body, const Assignment& values) {
    scratch_.clear();
    for (const auto [x, offset] : body.terms) scratch_.push_back(values[x.index] + offset);
    std::ranges::sort(scratch_);
    int pairs = 0;
    for (int i = 1, equal_before = 0; i < std::ssize(scratch_); ++i) {
        equal_before = scratch_[i] == scratch_[i - 1] ? equal_before + 1 : 0;
        pairs += equal_before;
    }
    return pairs;
}

int ViolationMeasure::measure(const Table& body, const Assignment& values) {
    scratch_.clear();
    for (const Var x : body.vars) scratch_.push_back(values[x.index]);
    return std::ranges::binary_search(sorted_tuples_, scratch_) == (body.mode == Table::Mode::allowed) ? 0
                                                                                                       : 1;
}

int ViolationMeasure::measure(const NotEqual& body, const Assignment& values) {
    const auto [left, right] = body;
    return values[left.var.index] + left.offset == values[right.var.index] + right.offset ? 1 : 0;
}

int ViolationMeasure::measure(const Linear& body, const Assignment& values) {
    Int128 sum = 0;
    for (const auto [coefficient, x] : body.terms) sum += Int128{coefficient} * values[x.index];
    return body.holds_for(sum) ? 0 : std::max(scaled_miss(sum - body.bound), 1);
}

int ViolationMeasure::measure(const Product& body, const Assignment& values) {
    const auto value_of = [&](Term term) { return Int128{values[term.var.index] + term.offset}; };
    return scaled_miss(value_of(body.left) * value_of(body.right) - value_of(body.result));
}

int ViolationMeasure::measure(const Clause& body, const Assignment& values) {
    const auto holds = [&](const Condition& each) { return each.holds_for(values[each.var.index]); };
    return std::ranges::any_of(body.conditions, holds) ? 0 : 1;
}

}  // namespace puzzlesat::engines
