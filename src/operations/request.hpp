#pragma once

#include "experiments/trial.hpp"

namespace puzzlesat::operations {

/// What is asked of puzzles of one kind, whether by the command line or through the library.
struct Request {
    const Kind* kind = nullptr;
    Settings settings = {};  ///< Of the kind's reader, or of its generator.
    Options options = {};    ///< As the user gave them.
    Plan plan = {};          ///< What they come to for the kind as a whole.
    Executor executor = {};
    const CancelFlag* cancel = nullptr;

    [[nodiscard]] bool is_cancelled() const { return cancel != nullptr && *cancel; }

    /// The settings without which a puzzle's archive form would be another puzzle.
    [[nodiscard]] Settings settings_beside_archive() const {
        Settings needed = settings;
        std::erase_if(needed, [&](const auto& setting) {
            return find_option(kind->format.reader.options, setting.first)->is_in_archive;
        });
        return needed;
    }

    [[nodiscard]] TrialSetup trial_setup() const { return {kind, options, cancel, executor}; }

    /// The deadline and executor of a puzzle that starts now.
    [[nodiscard]] Resources fresh_resources() const { return {{plan.time_limit, cancel}, executor}; }

    /// The same, less the time that reading the puzzle took.
    [[nodiscard]] Resources fresh_resources(const Entry& entry) const {
        return {{plan.time_limit ? std::optional(*plan.time_limit - entry.seconds_to_read) : std::nullopt,
                 cancel},
                executor};
    }
};

}  // namespace puzzlesat::operations
