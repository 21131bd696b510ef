#pragma once

#include <deque>
#include <exception>
#include <mutex>

#include "engines/team/strategy.hpp"

namespace puzzlesat::engines {

/// Whether `search` and `minimise` hand the model to a team.
bool takes_team(const Model& model, const Config& config);

/// Several strategies on one model, which share its best solution and its lower bound. They take turns by
/// their recent gains, on the caller's thread and on the idle cores. One learning engine opens alone, for a
/// fixed amount of work, so an easy model gets the same answer on every run.
class Team {
public:
    /// All must outlive it.
    Team(const Model& model, const Config& config, const Resources& resources, const EngineLoader& load,
         Incumbent& incumbent);

    /// Until the gap is closed. Throws Stopped, or what ended the last of the strategies.
    void run();

    /// The one that found the best solution.
    [[nodiscard]] Engine& finder() const;

    void add_effort_to(SearchReport& report) const;

private:
    struct Member {
        std::unique_ptr<Strategy> strategy;
        double least_share;    ///< Of the time, against the others.
        double further_share;  ///< While it gains in every turn.
        bool is_sat = false;
        double merit = 0.5;
        double clock = 0;  ///< Its time, divided by its share.
        double conflict_rate = 0;
        bool is_busy = false;
        bool has_ended = false;
    };

    void recruit(unsigned threads);
    Member* next_member();
    void take_turn(Member& member, const Deadline& turn);
    void account_for_turn(Member& member, double seconds, std::optional<double> conflicts);
    void work();

    Contest contest_;
    CancelFlag end_of_opening_ = false;
    std::mutex mutex_;
    std::deque<Member> members_;
    double clock_ = 0;
    double top_rate_ = 0;  ///< Of improvement, in the last turns.
    const Member* closer_ = nullptr;
    std::exception_ptr last_failure_;
};

}  // namespace puzzlesat::engines
