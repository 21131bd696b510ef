#pragma once

#include "engines/search.hpp"
#include "puzzles/model_puzzle.hpp"
#include "puzzlesat/solve.hpp"
#include "solve/run.hpp"

namespace puzzlesat::api {

// Between the public types and ours.

struct ModelData {
    model::Model model;
    std::optional<ModelPuzzle::Objective> objective;

    static const ModelData& of(const api::Model& model) { return *model.data_; }

    /// Throws UserError if it is not the model's.
    [[nodiscard]] Var known(Variable x) const {
        if (x.index < 0 || x.index >= model.variable_count())
            throw UserError("a variable is not one of this model's");
        return {x.index};
    }
};

/// Runs the action, and throws what is the caller's mistake as the public Error.
template <class Action>
auto with_public_errors(Action action) {
    try {
        return action();
    } catch (const UserError& error) {
        throw Error(error.what());
    }
}

/// Throws UserError.
solve::Options inner_options(const Options& options);
Resources resources_for(const Options& options);

}  // namespace puzzlesat::api
