#include "puzzlesat/model.hpp"

#include <algorithm>
#include <utility>

#include "api/bridge.hpp"

namespace puzzlesat::api {

namespace {

model::Condition inner_condition(const Condition& condition) {
    const Var x{condition.variable.index};
    const Value value = condition.value;
    if (condition.relation == Is::at_least) return {x, Relation::greater, value - 1};
    if (condition.relation == Is::at_most) return {x, Relation::at_most, value};
    return {x, condition.relation == Is::equal ? Relation::equal : Relation::not_equal, value};
}

void add_to(ModelData& data, Constraint::Body body, const Guard& guard) {
    with_public_errors([&] {
        data.model.add({std::move(body), guard ? std::optional(inner_condition(*guard)) : std::nullopt});
    });
}

Table table_of(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
               Table::Mode mode) {
    Table table{{}, tuples, mode};
    for (const Variable x : variables) table.vars.push_back({x.index});
    return table;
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
    return with_public_errors([&] { return Variable{data_->model.add_variable(low, high).index}; });
}

Variable Model::add_variable(const std::vector<int>& values) {
    return with_public_errors([&] { return Variable{data_->model.add_variable(values).index}; });
}

void Model::add_all_different(const std::vector<Term>& terms, Guard guard) {
    AllDifferent body;
    for (const Term& term : terms) body.terms.push_back({{term.variable.index}, term.offset});
    add_to(*data_, std::move(body), guard);
}

void Model::add_linear(const std::vector<Addend>& sum, Is relation, std::int64_t bound, Guard guard) {
    // What is out of range stays so, and can be negated.
    const auto signed_so = [&](std::int64_t number) {
        return relation == Is::at_least ? -std::max(number, -INT64_MAX) : number;
    };
    Linear body{{}, Comparison::at_most, signed_so(bound)};
    if (relation == Is::equal) body.comparison = Comparison::equal;
    if (relation == Is::not_equal) body.comparison = Comparison::not_equal;
    for (const auto [coefficient, x] : sum) body.terms.push_back({signed_so(coefficient), {x.index}});
    add_to(*data_, std::move(body), guard);
}

void Model::add_clause(const std::vector<Condition>& conditions, Guard guard) {
    Clause body;
    for (const Condition& condition : conditions) body.conditions.push_back(inner_condition(condition));
    add_to(*data_, std::move(body), guard);
}

void Model::allow(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                  Guard guard) {
    add_to(*data_, table_of(variables, tuples, Table::Mode::allowed), guard);
}

void Model::forbid(const std::vector<Variable>& variables, const std::vector<std::vector<int>>& tuples,
                   Guard guard) {
    add_to(*data_, table_of(variables, tuples, Table::Mode::forbidden), guard);
}

void Model::minimise(Variable objective) {
    data_->objective = {with_public_errors([&] { return data_->known(objective); })};
}

void Model::maximise(Variable objective) {
    minimise(objective);
    data_->objective->is_maximised = true;
}

int Model::variable_count() const {
    return data_->model.variable_count();
}

}  // namespace puzzlesat::api
