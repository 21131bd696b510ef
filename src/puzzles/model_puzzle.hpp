#pragma once

#include "model/model.hpp"
#include "puzzles/puzzle.hpp"

namespace puzzlesat::puzzles {

/// A bare Model as a puzzle, for a program that builds its own. Its checker is the naive `satisfies`.
class ModelPuzzle final : public Puzzle, public HasObjective, public HasProjection {
public:
    struct Objective {
        Var variable;
        bool is_maximised = false;
    };

    /// The model must outlive it.
    ModelPuzzle(const Model& model, std::optional<Objective> objective, std::vector<Var> projection = {})
        : model_(model), objective_(objective), projection_(std::move(projection)) {}

    [[nodiscard]] int variable_count() const override { return model_.variable_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return 'x' + std::to_string(x.index); }
    [[nodiscard]] Model model(const ModelRequest& request) const override {
        Model model = model_;
        if (objective_ && request.use == Use::solve)
            model.minimise(maximises() ? model.add_image(Sign::minus, {objective_->variable})
                                       : objective_->variable);
        return model;
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override {
        return satisfies(solution, model_) ? std::nullopt
                                           : std::optional<std::string>("a constraint is broken");
    }

    [[nodiscard]] Value cost(const Assignment& solution) const override {
        return solution[objective_.value().variable.index] * (maximises() ? -1 : 1);
    }
    [[nodiscard]] bool maximises() const override { return objective_ && objective_->is_maximised; }
    [[nodiscard]] std::vector<Var> projection() const override {
        return projection_.empty() ? own_variables(*this) : projection_;
    }

private:
    const Model& model_;
    std::optional<Objective> objective_;
    std::vector<Var> projection_;
};

}  // namespace puzzlesat::puzzles
