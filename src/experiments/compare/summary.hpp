#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/compare/cross_validation.hpp"

namespace puzzlesat::experiments {

/// How each configuration did over a batch.
class Summary {
public:
    /// The configurations must outlive the summary.
    Summary(std::span<const Configuration> configurations, double time_limit);

    /// One trial for each configuration. The parties to a disagreement get no credit. Any thread may call it.
    void add(std::span<const Trial> trials, const std::optional<Disagreement>& disagreement);

    // Once all is added. Both are empty if nothing was.
    [[nodiscard]] std::string as_text() const;
    /// An object for each configuration.
    [[nodiscard]] std::vector<Json> rows() const;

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

    std::span<const Configuration> configurations_;
    double time_limit_;
    std::mutex mutex_;
    std::vector<Tally> tallies_;
    std::uint64_t puzzles_ = 0;
    std::uint64_t disagreements_ = 0;
    std::uint64_t unconfirmed_ = 0;  ///< Puzzles with no independent answer.
};

}  // namespace puzzlesat::experiments
