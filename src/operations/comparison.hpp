#pragma once

#include "experiments/compare/cross_validation.hpp"
#include "operations/record.hpp"

namespace puzzlesat::operations {

/// Which configurations to compare, and how.
struct Lineup {
    static constexpr double default_seconds = 5;

    std::vector<std::string> with = {};  ///< Engine options, one text for each configuration.
    std::vector<std::string> presets = {};
    std::vector<std::string> solvers = {};
    std::optional<std::uint64_t> repeats = std::nullopt;
    bool no_reference = false;
    bool count = false;
    EngineLoader load = load_engine;

    /// Makes the request one for this comparison. Throws UserError.
    void settle(Request& request) const;
};

/// Runs the configurations of a lineup on one puzzle after another, from any thread.
class ComparisonRunner {
public:
    /// For a caller that shows the trials as they end.
    struct Hooks {
        std::function<void()> on_start = {};
        std::function<void(const Trial&)> on_trial = {};
    };

    /// Both must outlive it. Throws UserError for a bad configuration.
    ComparisonRunner(const Request& request, const Lineup& lineup);

    [[nodiscard]] std::span<const Configuration> configurations() const { return configurations_; }

    /// In the order of the configurations, and then of the repeats; fewer if the request is cancelled. The
    /// first run finds the caches cold, so given the puzzle's place in a batch, the configurations take turns
    /// at that. Throws Refusal if the puzzle has no model.
    [[nodiscard]] std::vector<Trial> run(const Puzzle& puzzle, std::optional<std::size_t> place,
                                         const Hooks& hooks) const;

    /// What the trials establish together. There must be one at least.
    [[nodiscard]] Json fields(const Entry& entry, std::span<const Trial> trials,
                              const std::optional<Disagreement>& disagreement) const;
    [[nodiscard]] Json fields(const Entry& entry, const Trial& trial) const;

private:
    const Request& request_;
    const Lineup& lineup_;
    TrialSetup setup_;
    std::vector<Configuration> configurations_;
};

}  // namespace puzzlesat::operations
