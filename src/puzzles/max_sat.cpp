#include "puzzles/max_sat.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "puzzles/linear_objective.hpp"

namespace puzzlesat::puzzles {

/// A soft clause of several literals gets one more, which bears the cost.
Model MaxSat::model(const ModelRequest& request) const {
    Model model = hard_->model(request);
    if (!bound_ && request.use != Use::solve && (request.use != Use::encode || soft_.empty())) return model;
    BooleanSum cost;
    DeadlinePacer pacer(request.deadline);
    for (const auto& [weight, literals] : soft_) {
        pacer.tick();
        if (literals.size() == 1) {
            cost.add(weight, truth_of(-literals.front()));
            continue;
        }
        Clause relaxed{{{model.add_variable(0, 1), Relation::equal, 1}}};
        cost.add(weight, relaxed.conditions.front());
        for (const int literal : literals) relaxed.conditions.push_back(truth_of(literal));
        model.add({std::move(relaxed)});
    }
    add_cost(cost, bound_, request.use, model);
    return model;
}

std::optional<std::string> MaxSat::broken_rule(const Assignment& solution) const {
    if (const std::optional<std::string> broken = hard_->broken_rule(solution))
        return broken->starts_with("clause") ? "hard " + *broken : broken;
    if (!bound_ || cost(solution) <= *bound_) return std::nullopt;
    return fmt::format("the cost is {}, and the bound is {}", cost(solution), *bound_);
}

Value MaxSat::cost(const Assignment& solution) const {
    Value total = 0;
    for (const auto& [weight, literals] : soft_) {
        if (std::ranges::none_of(literals, [&](int literal) { return is_true_in(solution, literal); }))
            total += weight;
    }
    return total;
}

Premises MaxSat::premises() const {
    Premises premises = hard_->premises();
    premises.noun = "hard clause";
    return premises;
}

}  // namespace puzzlesat::puzzles
