#pragma once

#include "engines/search.hpp"
#include "puzzlesat/solve.hpp"

namespace puzzlesat::api {

// Between the public types and ours.

struct ModelData {
    puzzlesat::Model model;
    std::optional<Var> objective;
    bool maximises = false;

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
Config config_for(const Options& options, std::string_view defaults);

}  // namespace puzzlesat::api
