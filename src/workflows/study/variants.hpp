#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "workflows/commands.hpp"
#include "workflows/study/results.hpp"

namespace puzzlesat {

/// The configurations of a study, each at its place.
struct Lineup {
    std::vector<Variant> variants;
    std::vector<Config> configs;

    /// With `--satisfiable`: the one whose verdict says whether an instance is solvable.
    int judge = 0;
};

/// Those of the presets, then those of `--with`, each with the job's own engine options added. Throws
/// UserError.
Lineup choose_lineup(const Job& job, const StudyOptions& options);

/// The job's engine options but the seed, as a command line has them.
std::string shared_engine_options(const Job& job);

}  // namespace puzzlesat
