#pragma once

#include <span>

#include "experiments/trial.hpp"

namespace puzzlesat::experiments {

/// Those of `--with`, or else the default set. `adds_reference` makes sure that one is independent. Throws
/// UserError for a bad `--with`.
std::vector<Configuration> choose_configurations(const TrialSetup& setup,
                                                 const std::vector<std::string>& with, bool adds_reference);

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
