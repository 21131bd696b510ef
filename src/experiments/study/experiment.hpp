#pragma once

#include <nlohmann/json.hpp>

#include "experiments/study/schedule.hpp"
#include "experiments/study/variants.hpp"

namespace puzzlesat::experiments {

/// What a study's command asks for, and how to run one trial of that.
class Experiment {
public:
    /// The settings are those of the kind's generator, with lists for what is swept. Throws UserError.
    Experiment(TrialSetup setup, const Settings& settings, const StudyOptions& options);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Quota& quota() const { return quota_; }
    [[nodiscard]] const StudyHeading& heading() const { return heading_; }

    /// A study that is resumed goes on as it began, whatever the default has become since.
    void keep_presolve_of(const Json& trial, int place);

    /// The parts of a trial's line, in their order.
    struct Outcome {
        Json instance;
        Result result;
        Json bookkeeping;
    };
    /// Any thread may call it. Throws InternalError if an answer fails its check.
    [[nodiscard]] Outcome run(const TrialKey& key) const;

private:
    [[nodiscard]] std::string command(const StudyOptions& options) const;
    [[nodiscard]] Result result_of(const TrialKey& key, std::uint64_t seed) const;

    TrialSetup setup_;
    std::uint64_t seed_;
    Sweep sweep_;
    Configurations chosen_;
    Quota quota_;
    StudyHeading heading_;
};

}  // namespace puzzlesat::experiments
