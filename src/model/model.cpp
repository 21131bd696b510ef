#include "model/model.hpp"

#include <utility>

#include "support/errors.hpp"

namespace puzzlesat {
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

}  // namespace

void Model::add(Constraint constraint) {
    for_each_variable(constraint, [&](Var x) {
        if (x.index < 0 || x.index >= variable_count()) {
            throw UserError("a constraint names an unknown variable");
        }
    });
    std::visit([](const auto& body) { validate(body); }, constraint.body);
    if (constraint.guard) validate(constraint.guard->value);
    constraints_.push_back(std::move(constraint));
}

}  // namespace puzzlesat
