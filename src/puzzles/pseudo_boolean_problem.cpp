#include "puzzles/pseudo_boolean_problem.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "puzzles/cnf_formula.hpp"
#include "puzzles/linear_objective.hpp"

namespace puzzlesat::puzzles {

namespace {

using Polynomial = PseudoBooleanProblem::Polynomial;
using Sense = PseudoBooleanProblem::Sense;

/// Gives each product of several literals one variable.
class Lineariser {
public:
    explicit Lineariser(Model& model) : model_(model) {}

    BooleanSum sum_of(int sign, const Polynomial& polynomial) {
        BooleanSum sum;
        for (const auto& [weight, literals] : polynomial)
            sum.add(sign * weight, literals.size() == 1 ? truth_of(literals.front()) : product_of(literals));
        return sum;
    }

    void define_products() {
        for (const auto& [literals, product] : products_) {
            Clause some_is_false{{product}};
            for (const int literal : literals) {
                model_.add({Clause{{negation(product), truth_of(literal)}}});
                some_is_false.conditions.push_back(truth_of(-literal));
            }
            model_.add({std::move(some_is_false)});
        }
    }

private:
    Condition product_of(std::vector<int> literals) {
        sort_distinct(literals);
        const auto [known, is_new] = products_.try_emplace(std::move(literals));
        if (is_new) known->second = {model_.add_variable(0, 1), Relation::equal, 1};
        return known->second;
    }

    Model& model_;
    std::map<std::vector<int>, Condition> products_;
};

}  // namespace

Value value_of(const Polynomial& sum, const Assignment& solution) {
    Value total = 0;
    for (const auto& [weight, literals] : sum) {
        if (std::ranges::all_of(literals, [&](int literal) { return is_true_in(solution, literal); }))
            total += weight;
    }
    return total;
}

Model PseudoBooleanProblem::model(const ModelRequest& request) const {
    Model model;
    DeadlinePacer pacer(request.deadline);
    for (int i = 0; i < stated_.variables; ++i, pacer.tick()) model.add_variable(0, 1);
    Lineariser lineariser(model);
    for (const auto& [polynomial, sense, bound] : stated_.requirements) {
        pacer.tick();
        const int side = sense == Sense::at_least ? -1 : 1;
        BooleanSum sum = lineariser.sum_of(side, polynomial);
        model.add(
            {Linear{std::move(sum.terms), sense == Sense::equal ? Comparison::equal : Comparison::at_most,
                    side * bound - sum.constant}});
    }
    if (stated_.objective)
        add_cost(lineariser.sum_of(sign(), *stated_.objective),
                 bound_ ? std::optional(sign() * *bound_) : std::nullopt, request.use, model);
    lineariser.define_products();
    return model;
}

std::optional<std::string> PseudoBooleanProblem::broken_rule(const Assignment& solution) const {
    if (std::ssize(solution) != stated_.variables)
        return "the solution does not have a value for each variable";
    for (std::size_t index = 0; index < stated_.requirements.size(); ++index) {
        const auto& [sum, sense, bound] = stated_.requirements[index];
        const Value value = value_of(sum, solution);
        if (value == bound || sense == (value > bound ? Sense::at_least : Sense::at_most)) continue;
        return fmt::format("the sum of constraint {} is {}, and must be {} {}", index + 1, value,
                           name_of(senses, sense), bound);
    }
    if (!bound_ || cost(solution) <= sign() * *bound_) return std::nullopt;
    return fmt::format("the objective is {}, and the bound is {}", sign() * cost(solution), *bound_);
}

Value PseudoBooleanProblem::cost(const Assignment& solution) const {
    return sign() * value_of(stated_.objective.value(), solution);
}

Premises PseudoBooleanProblem::premises() const {
    Premises premises{"constraint"};
    for (const Requirement& requirement : stated_.requirements) {
        std::string text = to_text(requirement);
        std::erase(text, ' ');
        premises.names.push_back(fmt::format("{}:({})", premises.names.size() + 1, text));
    }
    return premises;
}

std::string to_text(const Polynomial& sum) {
    std::string text;
    for (const auto& [weight, literals] : sum) {
        text += fmt::format("{:+} ", weight);
        for (const int literal : literals)
            text += fmt::format("{}x{} ", literal < 0 ? "~" : "", std::abs(literal));
    }
    return text;
}

std::string to_text(const PseudoBooleanProblem::Requirement& requirement) {
    return fmt::format("{}{} {}", to_text(requirement.sum),
                       name_of(PseudoBooleanProblem::senses, requirement.sense), requirement.bound);
}

}  // namespace puzzlesat::puzzles
