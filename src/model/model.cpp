#include "model/model.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/errors.hpp"

namespace puzzlesat::model {
namespace {

void validate(int number) {
    if (number < -Domains::largest_value || number > Domains::largest_value) {
        throw UserError("a constraint's numbers must lie between -2^28 and 2^28");
    }
}

void validate(const AllDifferent& body) {
    for (const Term& term : body.terms) validate(term.offset);
}

void validate(const NotEqual& body) {
    validate(body.left.offset);
    validate(body.right.offset);
}

void validate(const Table& body) {
    for (const std::vector<int>& tuple : body.tuples) {
        if (tuple.size() != body.vars.size()) {
            throw UserError("a table's tuple needs one value for each variable");
        }
        for (const int value : tuple) validate(value);
    }
}

void validate(const Clause& body) {
    for (const Condition& condition : body.conditions) validate(condition.value);
}

void validate(const Linear& /*body*/) {}

void validate_sum(const Linear& body, const Domains& domains) {
    const auto size = [](std::int64_t number) { return std::abs(static_cast<double>(number)); };
    double total = size(body.bound);
    for (const auto [coefficient, x] : body.terms) {
        total += size(coefficient) * std::max({1.0, size(domains.room(x).low), size(domains.room(x).high)});
    }
    if (total > size(Linear::largest_sum)) throw UserError("a linear constraint's sum could exceed 2^60");
}

}  // namespace

Var Model::add_image(Sign sign, Term term) {
    validate_variable(term.var);
    const int factor = sign == Sign::plus ? 1 : -1;
    std::vector<int> values = domains_.values(term.var);
    for (int& value : values) value = factor * (value + term.offset);
    const Var image = add_variable(values);
    add({Linear{{{1, term.var}, {-factor, image}}, Comparison::equal, -term.offset}});
    return image;
}

void Model::minimise(Var objective) {
    validate_variable(objective);
    objective_ = objective;
}

void Model::validate_variable(Var x) const {
    if (x.index < 0 || x.index >= variable_count())
        throw UserError("a constraint or objective names an unknown variable");
}

void Model::add(Constraint constraint) {
    for_each_variable(constraint, [&](Var x) { validate_variable(x); });
    if (const auto* sum = std::get_if<Linear>(&constraint.body)) validate_sum(*sum, domains_);
    std::visit([](const auto& body) { validate(body); }, constraint.body);
    if (constraint.guard) validate(constraint.guard->value);
    constraints_.push_back(std::move(constraint));
}

}  // namespace puzzlesat::model
