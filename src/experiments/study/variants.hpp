#pragma once

#include "experiments/study/results.hpp"
#include "experiments/trial.hpp"

namespace puzzlesat::experiments {

struct StudyOptions {
    static constexpr std::uint64_t default_trials = 25;
    static constexpr std::uint64_t draws_for_each = 100;
    static constexpr double default_seconds = 10;

    std::optional<std::uint64_t> trials;
    std::optional<std::uint64_t> satisfiable;
    std::optional<std::uint64_t> cap;
    std::optional<std::uint64_t> repeats;
    std::string sweep;
    std::vector<std::string> with;
    std::vector<std::string> presets;
    std::string shard;
    std::string report_path;
};

/// The configurations of a study, each at its place.
struct Configurations {
    std::vector<Variant> variants;
    std::vector<Configuration> to_run;
    /// With `--satisfiable`: the one whose verdict says whether an instance is solvable.
    int reference = 0;
};

/// Those of that edition of the presets, then those of `--with`, each with the shared engine options added.
/// Throws UserError.
Configurations study_configurations(const TrialSetup& setup, const StudyOptions& options, int edition);

}  // namespace puzzlesat::experiments
