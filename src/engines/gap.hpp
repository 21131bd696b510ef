#pragma once

#include "engines/search.hpp"

namespace puzzlesat::engines {

/// Closes the gap between a report's objective and its lower bound. It asks for a solution below the best so
/// far, and while that is hard, takes turns at raising the lower bound.
class Gap {
public:
    static constexpr int first_effort = 1000;

    enum class Ending : std::uint8_t {
        closed,
        given_up,
        stale,  ///< A tighter model is worth its loading.
    };

    /// The last three must outlive it.
    Gap(Var objective, const Config& config, const ImprovementVisitor& visit, SearchReport& report)
        : objective_(objective),
          config_(config),
          visit_(visit),
          best_(report.objective),
          least_(*report.lower_bound) {}

    /// If the search is slow and the bounds have moved, it calls `tighten`, where that is set. That may raise
    /// the lower bound, and returns whether the engine is stale. The search can then go on with another.
    Ending close(Engine& engine, const Deadline& deadline, const std::function<bool()>& tighten);

    /// For a search that others have joined: their solution is the new best.
    void note_news() { has_news_ = true; }

    /// For one whose lower bound others see to.
    void leave_lower_bound() { raises_bound_ = false; }

private:
    [[nodiscard]] bool is_spent(const Engine& engine) const;
    bool is_stale(Engine& engine, const std::function<bool()>& tighten);
    void leap(Engine& engine, const Budget& budget);
    void raise_lower_bound(Engine& engine, const Budget& budget);
    void take_solution(Engine& engine);
    void forbid_from(Value cost, Engine& engine) const;

    Var objective_;
    const Config& config_;
    const ImprovementVisitor& visit_;
    std::optional<Value>& best_;
    Value& least_;
    int effort_ = first_effort;
    bool raises_bound_ = true;
    bool has_news_ = true;  ///< For a tighter model.
};

}  // namespace puzzlesat::engines
