#pragma once

#include <optional>
#include <vector>

#include "engines/brancher.hpp"
#include "engines/engine.hpp"
#include "engines/learning/activities.hpp"
#include "engines/learning/conflict_analyser.hpp"
#include "engines/learning/vocabulary.hpp"
#include "engines/luby.hpp"

namespace puzzlesat::engines::learning {

/// Backtracking that learns a clause on bounds from each dead end (lazy clause generation). It takes turns at
/// following the model's guidance and at branching where the recent conflicts were.
class LearningEngine final : public Engine {
public:
    /// The model must fit, and outlive the engine. Throws Stopped.
    LearningEngine(const Model& model, std::uint64_t seed, const Deadline& deadline);

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        return solve_near(assumptions, {}, budget);
    }

    /// After the assumptions it takes each of the wishes that is still possible.
    Verdict solve_near(std::span<const Condition> assumptions, std::span<const Condition> wishes,
                       const Budget& budget);

    /// Whether that last search had to give up a wish.
    [[nodiscard]] bool has_strayed() const { return has_strayed_; }

    [[nodiscard]] const Assignment& solution() const override { return solution_; }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override { return failed_; }
    void add_clause(const Clause& clause) override;
    void hint(Var x, Value value) override;
    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        return enumerate_by_clauses(*this, vars, budget, visit);
    }
    [[nodiscard]] Counters counters() const override;

    /// Its value is left to follow from the others, and is then taken as low as can be, or as high.
    void derive(WeightedTerm cost);

    /// The value to try until the search knows better.
    void lean(Var x, Value value) { targets_[Vocabulary::side_of(x) / 2].value = value; }

    /// A new variable that equals the sum, which takes conditions on its bounds. Nothing if it would not fit.
    std::optional<Var> add_total(std::span<const WeightedTerm> terms);

    /// What is known without any decision.
    [[nodiscard]] IntegerSet::Range root_range(Var x) const {
        const Side side = Vocabulary::side_of(x);
        return {trail_.root_low(side), -trail_.root_low(side ^ 1)};
    }

    /// Another order and other first values, so that it differs from others on the same model.
    void shuffle();

    void set_alarm(std::uint64_t ticks, CancelFlag* alarm) { solver_.set_alarm(ticks, alarm); }
    /// From now on it does not take turns.
    void keep_to_guidance(bool keeps) {
        takes_turns_ = false;
        is_guided_ = keeps;
    }

private:
    /// Where a variable is steered: to its latest value, unless it has been given one for good.
    struct Target {
        Value value = 0;
        bool is_hinted = false;
        bool is_derived = false;
    };

    /// How far the ways of finding a decision have come on this branch.
    struct Cursor {
        std::size_t premise = 0;
        std::size_t unordered = 0;
        Brancher::Place guidance = {};
    };

    static constexpr std::uint64_t conflicts_of_first_run = 300;
    static constexpr std::uint64_t conflicts_of_shortest_run = 50;
    static constexpr std::uint64_t conflicts_before_forgetting = 4000;

    void return_to(int level);
    void catch_up();
    [[nodiscard]] std::vector<Bound> as_bounds(std::span<const Condition> conditions);
    [[nodiscard]] Verdict search(const Budget& budget);
    [[nodiscard]] bool is_among_wishes() const;
    [[nodiscard]] std::optional<Verdict> decide(bool was_hasty);
    void learn();
    [[nodiscard]] bool is_restart_due() const;
    void restart();
    [[nodiscard]] std::optional<Bound> next_premise();
    [[nodiscard]] std::optional<Bound> next_guided();
    [[nodiscard]] std::optional<Bound> next_free();
    void blame();

    const Model& model_;
    BoundSolver solver_;
    const Trail& trail_ = solver_.trail();
    Vocabulary words_;
    ConflictAnalyser analyser_{solver_};
    Activities activities_{solver_};
    Brancher brancher_;
    Random random_;

    std::vector<Target> targets_;  ///< By variable of the solver.
    std::vector<Side> order_;      ///< For those that no conflict has made active.
    bool is_order_stale_ = true;

    std::vector<Condition> assumed_;
    std::vector<Bound> premises_;  ///< The assumptions, and then the wishes.
    std::size_t assumption_count_ = 0;
    bool has_strayed_ = false;
    Cursor cursor_;
    std::vector<Cursor> cursors_;       ///< By level.
    std::optional<Bound> second_half_;  ///< Of a guided decision for a value that has no truth.

    bool takes_turns_;
    bool is_guided_;
    bool packs_low_ =
        true;  ///< An integer that no conflict has touched takes its least value, whatever its target.
    LubySequence luby_;
    std::uint64_t run_ends_at_ = conflicts_of_first_run;  ///< In conflicts, as is the next.
    std::uint64_t forgets_at_ = conflicts_before_forgetting;
    std::uint64_t run_began_ = 0;  ///< In ticks, as are the next two.
    std::uint64_t descent_cost_ = 0;
    double guided_lead_ = 0;
    bool has_found_one_ = false;
    std::uint64_t conflicts_ = 0;
    std::uint64_t decisions_ = 0;
    std::uint64_t restarts_ = 0;

    Assignment solution_;
    std::vector<Condition> failed_;
};

}  // namespace puzzlesat::engines::learning
