#include "model/model.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "base/errors.hpp"

namespace puzzlesat::model {
namespace {

void validate_narrow(int number) {
    if (number < -Domains::largest_narrow || number > Domains::largest_narrow)
        throw UserError("a constraint's numbers must lie between -2^28 and 2^28");
}

void validate(const Condition& condition) {
    if (magnitude(condition.value) > IntegerSet::endless)
        throw UserError("a constraint's numbers must lie between -2^62 and 2^62");
}

struct BodyValidator {
    const Domains& domains;

    void operator()(Term term) const {
        if (domains.is_wide(term.var)) throw UserError("this constraint takes no wide variable");
        validate_narrow(term.offset);
    }

    void operator()(const AllDifferent& body) const { std::ranges::for_each(body.terms, *this); }
    void operator()(const NotEqual& body) const {
        std::ranges::for_each(std::array{body.left, body.right}, *this);
    }
    void operator()(const Clause& body) const { std::ranges::for_each(body.conditions, validate); }

    void operator()(const Table& body) const {
        for (const Var x : body.vars) (*this)(Term{x});
        for (const std::vector<int>& tuple : body.tuples) {
            if (tuple.size() != body.vars.size())
                throw UserError("a table's tuple needs one value for each variable");
            std::ranges::for_each(tuple, validate_narrow);
        }
    }

    void operator()(const Linear& body) const {
        Int128 total = 0;
        for (const WeightedTerm& term : body.terms) total += magnitude(term.coefficient);
        if (std::max(total, magnitude(body.bound)) > largest_value)
            throw UserError("a sum's bound, and its coefficients together, must stay below 2^62");
    }

    void operator()(const Product& body) const {
        for (const Term& term : {body.left, body.right, body.result}) validate_narrow(term.offset);
    }
};

}  // namespace

std::vector<int> as_ints(const Assignment& values) {
    std::vector<int> small(values.size());
    std::ranges::transform(values, small.begin(), [](Value value) {
        return static_cast<int>(std::clamp<Value>(value, INT_MIN, INT_MAX));
    });
    return small;
}

Var Model::add_image(Sign sign, Term term) {
    validate_variable(term.var);
    const int factor = sign == Sign::plus ? 1 : -1;
    const auto image_of = [&](Value value) { return factor * (value + term.offset); };
    Var image;
    if (domains_.is_wide(term.var)) {
        const auto [low, high] =
            std::minmax({image_of(domains_.min(term.var)), image_of(domains_.max(term.var))});
        image = add_variable(IntegerSet(low, high));
    } else {
        std::vector<int> values;
        domains_.for_each(term.var,
                          [&](Value value) { values.push_back(static_cast<int>(image_of(value))); });
        image = add_variable(values);
    }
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

void Model::add_global(Global global) {
    for (const Term term : terms_of(global)) validate_variable(term.var);
    globals_.push_back(std::move(global));
}

void Model::add(Constraint constraint) {
    for_each_variable(constraint, [&](Var x) { validate_variable(x); });
    std::visit(BodyValidator{domains_}, constraint.body);
    if (constraint.guard) validate(*constraint.guard);
    constraints_.push_back(std::move(constraint));
}

}  // namespace puzzlesat::model
