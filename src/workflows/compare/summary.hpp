#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "workflows/compare/trial.hpp"

namespace puzzlesat {

/// How each contender did over a batch.
class Summary {
public:
    /// The contenders must outlive the summary.
    Summary(std::span<const Contender> contenders, double time_limit);

    /// One trial for each contender. The parties to a disagreement get no credit. Any thread may call it.
    void add(std::span<const Trial> trials, const std::optional<Disagreement>& disagreement);

    /// In the job's format, once all is added.
    [[nodiscard]] std::string print(const Job& job) const;

private:
    struct Tally {
        std::uint64_t solved = 0;
        std::uint64_t unsatisfiable = 0;
        std::vector<double> seconds;  ///< Of the runs that reached an answer.
    };

    /// Nothing if it falls on a run that reached no answer.
    [[nodiscard]] std::optional<double> median(const Tally& tally) const;

    /// The mean time, where a run that reached no answer counts as twice the time limit.
    [[nodiscard]] double par2(const Tally& tally) const;

    [[nodiscard]] std::string as_text() const;

    std::span<const Contender> contenders_;
    double time_limit_;
    std::mutex mutex_;
    std::vector<Tally> tallies_;
    std::uint64_t puzzles_ = 0;
    std::uint64_t disagreements_ = 0;
    std::uint64_t unconfirmed_ = 0;  ///< Puzzles with no independent answer.
};

}  // namespace puzzlesat
