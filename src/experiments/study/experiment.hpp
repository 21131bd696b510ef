#pragma once

#include <nlohmann/json.hpp>

#include "experiments/study/schedule.hpp"
#include "experiments/study/variants.hpp"

namespace puzzlesat::experiments {

/// What a study's command asks for, and how to run one trial of that.
class Experiment {
public:
    /// Throws UserError.
    Experiment(TrialSetup setup, std::unique_ptr<InstanceSet> instances, StudyOptions options);

    [[nodiscard]] const InstanceSet& instances() const { return *instances_; }
    [[nodiscard]] const Quota& quota() const { return quota_; }
    [[nodiscard]] const StudyHeading& heading() const { return heading_; }

    // A study that is resumed goes on as it began, whatever the presets and the default have become since.
    void keep_presets_of(const StudyHeading& stored);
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
    void take_presets(int edition);
    [[nodiscard]] std::string command(int edition) const;
    [[nodiscard]] Result result_of(const TrialKey& key, int number, std::uint64_t seed) const;

    TrialSetup setup_;
    StudyOptions options_;
    std::uint64_t seed_;
    std::unique_ptr<InstanceSet> instances_;
    Configurations chosen_;
    Quota quota_{};
    StudyHeading heading_;
};

}  // namespace puzzlesat::experiments
