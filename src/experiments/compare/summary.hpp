#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "experiments/compare/cross_validation.hpp"

namespace puzzlesat::experiments {

/// How each configuration did over a batch, and against the first.
class Summary {
public:
    /// The configurations must outlive the summary.
    explicit Summary(std::span<const Configuration> configurations);

    /// The trials of one puzzle: as many for each configuration, by rising repeat. The parties to a
    /// disagreement get no credit. Any thread may call it.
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
        /// Of each run, puzzle by puzzle. One that reached no answer counts twice its time limit, or if it
        /// had none, twice its time.
        std::vector<double> scores;
    };
    struct Figures {
        std::optional<double> median;  ///< Nothing if it falls on a run that reached no answer.
        double par2 = 0;
        std::optional<double> spread =
            std::nullopt;  ///< For the middle puzzle, its slowest repeat over its fastest.
        std::optional<double> ratio = std::nullopt;
        std::optional<double> p_value = std::nullopt;
    };

    [[nodiscard]] std::size_t repeats() const { return tallies_.front().scores.size() / puzzles_; }
    [[nodiscard]] Figures figures_of(const Tally& tally) const;

    std::span<const Configuration> configurations_;
    std::mutex mutex_;
    std::vector<Tally> tallies_;
    std::uint64_t puzzles_ = 0;
    std::uint64_t disagreements_ = 0;
    std::uint64_t unconfirmed_ = 0;  ///< Puzzles with no independent answer.
};

}  // namespace puzzlesat::experiments
