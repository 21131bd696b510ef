#include "puzzles/cnf_formula.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/distinct.hpp"

namespace puzzlesat::puzzles {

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
        for (const int literal : clause(index)) {
            conditions.conditions.push_back(
                {Var{std::abs(literal) - 1}, Relation::equal, literal > 0 ? 1 : 0});
        }
        model.add({std::move(conditions)});
    }
    return model;
}

std::vector<Var> CnfFormula::projection() const {
    if (!projection_) return own_variables(*this);
    std::vector<Var> counted;
    for (const int variable : *projection_) counted.push_back(Var{variable - 1});
    return counted;
}

Premises CnfFormula::premises() const {
    Premises premises{"clause"};
    for (std::size_t index = 0; index < clause_count(); ++index)
        premises.names.push_back(fmt::format("{}:({})", index + 1, fmt::join(clause(index), ",")));
    return premises;
}

std::optional<std::string> CnfFormula::broken_rule(const Assignment& solution) const {
    const auto is_true = [&](int literal) {
        return literal > 0 ? solution[literal - 1] == 1 : solution[-literal - 1] == 0;
    };
    if (std::ssize(solution) != variables_) return "the solution does not have a value for each variable";
    for (std::size_t index = 0; index < clause_count(); ++index) {
        if (std::ranges::any_of(clause(index), is_true)) continue;
        return fmt::format("clause {} is false: ({})", index + 1, fmt::join(clause(index), " "));
    }
    return std::nullopt;
}

}  // namespace puzzlesat::puzzles
