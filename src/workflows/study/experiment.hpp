#pragma once

#include "workflows/study/schedule.hpp"
#include "workflows/study/variants.hpp"

namespace puzzlesat {

/// What a study's command asks for, and how to run one trial of that.
class Experiment {
public:
    /// The job must outlive it. Throws UserError.
    Experiment(const Job& job, const StudyOptions& options);

    [[nodiscard]] const Sweep& sweep() const { return sweep_; }
    [[nodiscard]] const Quota& quota() const { return quota_; }
    [[nodiscard]] const StudyHeading& heading() const { return heading_; }

    /// A study that is resumed goes on as it began, whatever the default has become since.
    void keep_presolve_of(const Json& trial, int place);

    /// The trial's line. Any thread may call it. Throws InternalError if an answer fails its check.
    [[nodiscard]] Json run(const TrialKey& key) const;

private:
    [[nodiscard]] std::string command(const StudyOptions& options) const;
    [[nodiscard]] Record solve(const TrialKey& key, std::uint64_t seed) const;

    const Job& given_;
    Job job_;  ///< With the default time limit, if none was given.
    Sweep sweep_;
    Lineup lineup_;
    Quota quota_;
    StudyHeading heading_;
};

}  // namespace puzzlesat
