#include "frontends/flatzinc/flat_model.hpp"

#include <utility>

#include <fmt/format.h>

#include "base/distinct.hpp"
#include "frontends/flatzinc/program.hpp"

namespace puzzlesat::frontends {

FlatModel::FlatModel(flatzinc::Program program, std::optional<int> bound, const Deadline& deadline,
                     std::string output_model)
    : program_(std::move(program)),
      translation_(flatzinc::translate(program_, deadline)),
      bound_(bound),
      output_step_(output_model.empty() ? nullptr
                                        : std::make_unique<flatzinc::OutputStep>(std::move(output_model))) {
    if (bound && !translation_.cost)
        throw InputError(program_.at(0), "--bound needs a model with an objective");
}

Model FlatModel::model(const ModelRequest& request) const {
    Model model = translation_.model;
    if (bound_) {
        model.add(
            {Clause{{{translation_.cost.value(), Relation::at_most, maximises() ? -*bound_ : *bound_}}}});
    } else if (translation_.cost && request.use == Use::solve) {
        model.minimise(*translation_.cost);
    } else if (translation_.cost && request.use == Use::encode) {
        throw Refusal("a formula cannot hold an objective: pass --bound K");
    }
    return model;
}

flatzinc::Integer FlatModel::value_of(const flatzinc::Operand& operand, const Assignment& solution) const {
    if (operand.is_constant()) return operand.value;
    const auto [x, offset] = translation_.views[operand.variable];
    return flatzinc::Integer{solution[x.index]} + offset;
}

/// The constraints that made variables share one are checked like all others.
std::optional<std::string> FlatModel::broken_rule(const Assignment& solution) const {
    std::vector<flatzinc::Integer> values(program_.variables.size());
    for (int i = 0; i < std::ssize(values); ++i) values[i] = value_of({i}, solution);
    if (std::optional<std::string> broken = flatzinc::broken_constraint(program_, values)) return broken;
    const flatzinc::Integer objective = value_of(program_.objective, solution);
    if (!bound_ || (maximises() ? objective >= *bound_ : objective <= *bound_)) return std::nullopt;
    return fmt::format("the objective is {}, and the bound is {}", objective, *bound_);
}

std::vector<Var> FlatModel::projection() const {
    std::vector<Var> printed;
    for (const flatzinc::Output& output : program_.outputs) {
        for (const flatzinc::Operand& item : output.items) {
            if (!item.is_constant()) printed.push_back(translation_.views[item.variable].var);
        }
    }
    sort_distinct(printed);
    return printed;
}

int FlatModel::cost(const Assignment& solution) const {
    return static_cast<int>(value_of(program_.objective, solution)) * (maximises() ? -1 : 1);
}

}  // namespace puzzlesat::frontends
