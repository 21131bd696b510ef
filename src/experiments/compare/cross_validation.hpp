#pragma once

#include <span>

#include "experiments/presets.hpp"
#include "experiments/trial.hpp"

namespace puzzlesat::experiments {

/// Those of the recipes, or else the default set; and then one for each outside solver. `adds_reference`
/// makes sure that one is independent. Throws UserError for a bad recipe.
std::vector<Configuration> choose_configurations(const TrialSetup& setup, std::vector<Recipe> recipes,
                                                 const std::vector<std::string>& solvers,
                                                 bool adds_reference);

/// Whether a SAT run without presolve reached an answer.
bool has_independent_answer(std::span<const Trial> trials);

struct Disagreement {
    std::string description;
    std::vector<const Configuration*> parties;
};

/// An answer that failed its check, or two that cannot both be right. A trial that gave up is still held to
/// the solutions that it found.
std::optional<Disagreement> cross_validate(std::span<const Trial> trials);

}  // namespace puzzlesat::experiments
