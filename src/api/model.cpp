#include "puzzlesat/model.hpp"

#include <algorithm>
#include <utility>

#include "api/model_terms.hpp"

namespace puzzlesat::api {

namespace {

void add_to(ModelData& data, Constraint::Body body, const Guard& guard) {
    with_public_errors([&] {
        data.plain.add({std::move(body), guard ? std::optional(inner_condition(*guard)) : std::nullopt});
    });
}

Table table_of(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
               Table::Mode mode) {
    Table table{{}, tuples, mode};
    for (const Variable x : variables) table.vars.push_back({x.index});
    return table;
}

/// Plain AllDifferent and Table take no such term, but their builtins do.
bool has_wide_term(const Model& model, const std::vector<Term>& terms) {
    return std::ranges::any_of(terms, [&](Term x) { return model.is_wide(x.variable); });
}

}  // namespace

Model::Model() : data_(std::make_unique<ModelData>()) {}
Model::Model(const Model& other) : data_(std::make_unique<ModelData>(*other.data_)) {}
Model::~Model() = default;

Model& Model::operator=(const Model& other) {
    if (this != &other) data_ = std::make_unique<ModelData>(*other.data_);
    return *this;
}

Variable Model::add_variable(int low, int high) {
    return with_public_errors([&] { return Variable{data_->plain.add_variable(low, high).index}; });
}

Variable Model::add_variable(const std::vector<int>& values) {
    return with_public_errors([&] { return Variable{data_->plain.add_variable(values).index}; });
}

Variable Model::add_integer(std::int64_t low, std::int64_t high) {
    return new_integer(*data_, low, high);
}

Variable Model::add_integer(const std::vector<std::int64_t>& values) {
    for (const Value value : values) check_value(value);
    return {data_->plain.add_variable(IntegerSet(values)).index};
}

void Model::add_all_different(const std::vector<Term>& terms, Guard guard) {
    if (!guard && has_wide_term(*this, terms)) return call(*data_, "all_different_int", {inner_terms(terms)});
    add_to(*data_, AllDifferent{inner_terms(terms)}, guard);
}

void Model::add_linear(const std::vector<Addend>& sum, Is relation, std::int64_t bound, Guard guard) {
    add_to(*data_, inner_sum(sum, relation, bound), guard);
}

void Model::add_clause(const std::vector<Condition>& conditions, Guard guard) {
    Clause body;
    for (const Condition& condition : conditions) body.conditions.push_back(inner_condition(condition));
    add_to(*data_, std::move(body), guard);
}

void Model::allow(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                  Guard guard) {
    const std::vector<Term> terms(variables.begin(), variables.end());
    if (guard || !has_wide_term(*this, terms))
        return add_to(*data_, table_of(variables, tuples, Table::Mode::allowed), guard);
    std::vector<Value> cells;
    for (const std::vector<int>& tuple : tuples) {
        if (tuple.size() != terms.size()) throw Error("a table's tuple needs one value for each variable");
        cells.insert(cells.end(), tuple.begin(), tuple.end());
    }
    call(*data_, "table_int", {inner_terms(terms), cells});
}

void Model::forbid(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                   Guard guard) {
    add_to(*data_, table_of(variables, tuples, Table::Mode::forbidden), guard);
}

void Model::minimise(Variable objective) {
    std::ignore = bounds(objective);
    data_->objective = StatedModel::Objective{Var{objective.index}};
}

void Model::maximise(Variable objective) {
    minimise(objective);
    data_->objective->is_maximised = true;
}

int Model::variable_count() const {
    return data_->plain.variable_count();
}

bool Model::is_wide(Variable x) const {
    std::ignore = bounds(x);
    return data_->plain.domains().is_wide({x.index});
}

Bounds Model::bounds(Term x) const {
    const IntegerSet::Range range = with_public_errors([&] { return data_->bounds(inner_term(x)); });
    return {range.low, range.high};
}

}  // namespace puzzlesat::api
