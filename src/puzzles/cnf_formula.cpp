#include "puzzles/cnf_formula.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <deque>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/distinct.hpp"

namespace puzzlesat::puzzles {

namespace {

/// An odd or an even number of the variables is 1. Each forbidden tuple becomes a clause.
Table parity_table(std::vector<Var> vars, bool is_odd) {
    Table table{std::move(vars), {}, Table::Mode::forbidden};
    for (unsigned row = 0; row < 1U << table.vars.size(); ++row) {
        if ((std::popcount(row) % 2 == 1) == is_odd) continue;
        std::vector<int>& tuple = table.tuples.emplace_back();
        for (unsigned i = 0; i < table.vars.size(); ++i) tuple.push_back(static_cast<int>((row >> i) % 2));
    }
    return table;
}

/// New variables take the parity of three at a time, until four are left.
Table cut_xor(std::span<const int> literals, Model& model, std::vector<Table>& definitions) {
    constexpr std::size_t longest = 4;
    std::deque<Var> rest;
    bool is_odd = true;
    for (const int literal : literals) {
        rest.push_back(truth_of(literal).var);
        is_odd = is_odd == (literal > 0);
    }
    while (rest.size() > longest) {
        rest.push_back(model.add_variable(0, 1));
        definitions.push_back(parity_table({rest[0], rest[1], rest[2], rest.back()}, false));
        rest.erase(rest.begin(), rest.begin() + longest - 1);
    }
    return parity_table({rest.begin(), rest.end()}, is_odd);
}

}  // namespace

void CnfFormula::add_xor(std::span<const Lit> literals) {
    std::vector<int>& numbers = xors_.emplace_back();
    for (const Lit lit : literals) numbers.push_back(lit.dimacs());
}

void CnfFormula::add_clause(std::span<const Lit> clause) {
    for (const Lit lit : clause) literals_.push_back(lit.dimacs());
    ends_.push_back(literals_.size());
}

void CnfFormula::project(std::vector<int> variables) {
    sort_distinct(variables);
    projection_ = std::move(variables);
}

Model CnfFormula::model(const ModelRequest& request) const {
    Model model;
    model.reserve(clause_count());
    DeadlinePacer pacer(request.deadline);
    for (int i = 0; i < variables_; ++i, pacer.tick()) model.add_variable(0, 1);
    for (std::size_t index = 0; index < clause_count(); ++index, pacer.tick()) {
        Clause conditions;
        conditions.conditions.reserve(clause(index).size());
        for (const int literal : clause(index)) conditions.conditions.push_back(truth_of(literal));
        model.add({std::move(conditions)});
    }
    std::vector<Table> definitions;
    for (const std::vector<int>& literals : xors_) {
        pacer.tick();
        model.add({cut_xor(literals, model, definitions)});
    }
    for (Table& table : definitions) model.add({std::move(table)});
    return model;
}

std::vector<Var> CnfFormula::projection() const {
    if (!projection_) return own_variables(*this);
    std::vector<Var> counted;
    for (const int variable : *projection_) counted.push_back(Var{variable - 1});
    return counted;
}

std::string CnfFormula::counting_type() const {
    if (!is_for_counting_ && weights_.empty()) return {};
    return fmt::format("{}{}mc", projection_ ? "p" : "", weights_.empty() ? "" : "w");
}

std::optional<Weights> CnfFormula::weights() const {
    if (weights_.empty()) return std::nullopt;
    Weights all;
    for (const auto& [literal, weight] : weights_) {
        if (literal > 0) all.set(Var{literal - 1}, weights_.at(-literal), weight);
    }
    return all;
}

Premises CnfFormula::premises() const {
    Premises premises{"clause"};
    for (std::size_t index = 0; index < clause_count(); ++index)
        premises.names.push_back(fmt::format("{}:({})", index + 1, fmt::join(clause(index), ",")));
    for (const std::vector<int>& literals : xors_)
        premises.names.push_back(
            fmt::format("{}:x({})", premises.names.size() + 1, fmt::join(literals, ",")));
    return premises;
}

std::optional<std::string> CnfFormula::broken_rule(const Assignment& solution) const {
    const auto is_true = [&](int literal) { return is_true_in(solution, literal); };
    if (std::ssize(solution) != variables_) return "the solution does not have a value for each variable";
    for (std::size_t index = 0; index < clause_count(); ++index) {
        if (std::ranges::any_of(clause(index), is_true)) continue;
        return fmt::format("clause {} is false: ({})", index + 1, fmt::join(clause(index), " "));
    }
    for (const std::vector<int>& literals : xors_) {
        if (std::ranges::count_if(literals, is_true) % 2 == 0)
            return fmt::format("the XOR of {} is false", fmt::join(literals, " "));
    }
    return std::nullopt;
}

}  // namespace puzzlesat::puzzles
