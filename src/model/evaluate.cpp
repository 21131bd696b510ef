#include <algorithm>

#include "model/model.hpp"

namespace puzzlesat::model {
namespace {

Value value_of(const Assignment& values, Term term) {
    return values[term.var.index] + term.offset;
}

bool holds(const Assignment& values, const Condition& condition) {
    return condition.holds_for(values[condition.var.index]);
}

bool holds(const Assignment& values, const AllDifferent& body) {
    std::vector<Value> taken;
    taken.reserve(body.terms.size());
    for (const Term& term : body.terms) taken.push_back(value_of(values, term));
    std::ranges::sort(taken);
    return std::ranges::adjacent_find(taken) == taken.end();
}

bool holds(const Assignment& values, const NotEqual& body) {
    return value_of(values, body.left) != value_of(values, body.right);
}

bool holds(const Assignment& values, const Table& body) {
    std::vector<Value> tuple;
    tuple.reserve(body.vars.size());
    for (const Var x : body.vars) tuple.push_back(values[x.index]);
    const bool listed = std::ranges::any_of(
        body.tuples, [&](const std::vector<int>& each) { return std::ranges::equal(each, tuple); });
    return listed == (body.mode == Table::Mode::allowed);
}

bool holds(const Assignment& values, const Clause& body) {
    return std::ranges::any_of(body.conditions, [&](const Condition& each) { return holds(values, each); });
}

bool holds(const Assignment& values, const Linear& body) {
    Int128 sum = 0;
    for (const auto [coefficient, x] : body.terms) sum += Int128{coefficient} * values[x.index];
    return body.holds_for(sum);
}

bool holds(const Assignment& values, const Product& body) {
    return Int128{value_of(values, body.left)} * value_of(values, body.right) ==
           value_of(values, body.result);
}

}  // namespace

bool satisfies(const Assignment& values, const Constraint& constraint) {
    if (constraint.guard && !holds(values, *constraint.guard)) return true;
    return std::visit([&](const auto& body) { return holds(values, body); }, constraint.body);
}

bool satisfies(const Assignment& values, const Model& model) {
    if (std::ssize(values) != model.variable_count()) return false;
    for (int i = 0; i < model.variable_count(); ++i) {
        if (!model.domains().contains(Var{i}, values[i])) return false;
    }
    return std::ranges::all_of(model.constraints(),
                               [&](const Constraint& each) { return satisfies(values, each); });
}

}  // namespace puzzlesat::model
