#pragma once

#include <memory>
#include <utility>

#include "engines/learning/learning_engine.hpp"
#include "engines/team/incumbent.hpp"
#include "engines/team/objective_sum.hpp"

namespace puzzlesat::engines {

/// What the strategies of a team have in common.
struct Contest {
    const Model& model;
    ObjectiveSum objective;
    const Config& config;
    Resources resources;  ///< Its deadline also expires once the gap is closed.
    const EngineLoader& load;
    Incumbent& incumbent;
    unsigned threads = 1;
    bool is_boolean =
        false;  ///< Nearly all of its variables have two values, so SAT loses little by its formula.
    Stopwatch watch = {};
};

/// One way to close the gap, with an engine of its own. It loads that in its first turn.
class Strategy {
public:
    /// The contest must outlive it.
    explicit Strategy(Contest& contest) : contest_(contest) {}
    Strategy(const Strategy&) = delete;
    Strategy& operator=(const Strategy&) = delete;
    virtual ~Strategy() = default;

    /// Works until about then. Throws Stopped or Refusal if it can do no more.
    virtual void take_turn(const Deadline& turn) = 0;

    /// One that is not ready gets a turn only if no other can.
    [[nodiscard]] virtual bool is_ready() const { return true; }

    /// The one that learns. Null before it has one.
    [[nodiscard]] virtual Engine* engine() = 0;
    virtual void add_effort_to(SearchReport& report);

    struct Gain {
        double improvement = 0;
        double share_of_gap = 0;  ///< By which it has raised the lower bound.
    };

    /// Since the last call.
    Gain take_gain() { return std::exchange(gain_, {}); }

protected:
    [[nodiscard]] Contest& contest() const { return contest_; }

    /// With the objective's terms leaning to their cheap ends.
    [[nodiscard]] std::unique_ptr<learning::LearningEngine> load_learner(std::uint64_t seed) const;

    void offer(const Assignment& solution);
    void raise(Value least);

private:
    Contest& contest_;
    Gain gain_;
};

/// Asks a learning engine for ever better solutions. With a flag, its first turn raises that after a fixed
/// amount of work.
std::unique_ptr<Strategy> make_learning_descent(Contest& contest, std::uint64_t seed,
                                                CancelFlag* end_of_opening);

/// The same with SAT, once the contest has lasted long enough to be worth the formula.
std::unique_ptr<Strategy> make_sat_descent(Contest& contest);

/// Min-conflicts, until there is a solution. It copes with loose sums that are slow to refute once overdrawn.
/// The model must have no globals.
std::unique_ptr<Strategy> make_first_walk(Contest& contest);

/// Large neighbourhood search.
std::unique_ptr<Strategy> make_neighbourhood_search(Contest& contest, std::uint64_t seed);

/// Raises the lower bound by unsatisfiable cores.
std::unique_ptr<Strategy> make_core_search(Contest& contest);

}  // namespace puzzlesat::engines
