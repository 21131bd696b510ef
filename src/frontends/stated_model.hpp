#pragma once

#include <memory>

#include "formats/format.hpp"
#include "frontends/flatzinc/translation.hpp"

namespace puzzlesat::frontends {

/// A model as a program states it through the library: plain constraints, and calls of FlatZinc's builtins
/// for functions and global constraints. Those are translated last, so that their helper variables follow its
/// own.
class StatedModel {
public:
    struct Objective {
        Var variable;
        bool is_maximised = false;
    };
    using Argument = std::variant<Term, std::vector<Term>, Value, std::vector<Value>, IntegerSet>;

    Model plain;
    std::optional<Objective> objective;

    /// Those of a term that is not one of the model's, or is out of range, throw UserError.
    [[nodiscard]] IntegerSet::Range bounds(Term x) const;

    /// Throws UserError, and then changes nothing.
    void call(std::string_view builtin, const std::vector<Argument>& arguments);

    /// Throws Refusal and Stopped.
    [[nodiscard]] Model translated(const ModelRequest& request) const;

    /// By the naive meaning of each constraint.
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& values) const;

private:
    flatzinc::Sharing operands_;  ///< The term that each operand of a call stands for.
    std::vector<flatzinc::Call> calls_;
};

class ModelPuzzle final : public Puzzle, public HasObjective, public HasProjection {
public:
    /// With no projection, all variables count.
    ModelPuzzle(std::shared_ptr<const StatedModel> model, std::vector<Var> projection)
        : model_(std::move(model)), projection_(std::move(projection)) {}

    [[nodiscard]] int variable_count() const override { return model_->plain.variable_count(); }
    [[nodiscard]] std::string variable_name(Var x) const override { return 'x' + std::to_string(x.index); }
    [[nodiscard]] Model model(const ModelRequest& request) const override {
        return model_->translated(request);
    }
    [[nodiscard]] std::optional<std::string> broken_rule(const Assignment& solution) const override {
        return model_->broken_rule(solution);
    }

    [[nodiscard]] Value cost(const Assignment& solution) const override {
        return solution[model_->objective.value().variable.index] * (maximises() ? -1 : 1);
    }
    [[nodiscard]] bool maximises() const override {
        return model_->objective && model_->objective->is_maximised;
    }

    [[nodiscard]] std::vector<Var> projection() const override {
        return projection_.empty() ? own_variables(*this) : projection_;
    }

private:
    std::shared_ptr<const StatedModel> model_;
    std::vector<Var> projection_;
};

/// It writes solutions, and reads nothing.
Format stated_model_format();

}  // namespace puzzlesat::frontends
