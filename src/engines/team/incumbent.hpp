#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "engines/search.hpp"

namespace puzzlesat::engines {

/// The best solution and the lower bound that a team shares. Without an objective each solution costs 0.
class Incumbent {
public:
    struct State {
        std::optional<Value> best;
        Value least;
        std::shared_ptr<const Assignment> solution;  ///< Null for one that was found elsewhere.
        const void* finder = nullptr;
    };

    /// All must outlive it. The visitors are called by one thread at a time.
    Incumbent(const Model& model, std::optional<Value> known_cost, const ImprovementVisitor& visit,
              const BoundsVisitor& on_bounds);

    [[nodiscard]] State state() const;

    /// Whether it is the new best. It may have further variables.
    bool offer(const Assignment& solution, const void* finder);

    /// No solution that is better than the best costs less.
    void raise(Value least);

    /// From now on a solution may wait for `publish`, and be overtaken, if the visitor would take over a
    /// tenth of the time.
    void allow_delay() { may_delay_ = true; }
    void publish();

    /// Once the strategies have stopped: the cost of the last solution that the visitor took.
    [[nodiscard]] std::optional<Value> published() const { return published_; }

    /// Makes all strategies stop, for an error.
    void abandon() { is_closed_ = true; }

    [[nodiscard]] const CancelFlag& is_closed() const { return is_closed_; }

private:
    void visit_best();
    void note_change();

    const Model& model_;
    const ImprovementVisitor& visit_;
    const BoundsVisitor& on_bounds_;
    mutable std::mutex mutex_;
    State state_;
    std::optional<Value> published_;
    CancelFlag is_closed_ = false;
    bool may_delay_ = false;
    Stopwatch since_visit_;
    double seconds_of_visit_ = 0;
};

}  // namespace puzzlesat::engines
