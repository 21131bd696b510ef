#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <new>
#include <utility>

#include "base/deadline.hpp"
#include "base/random.hpp"
#include "engines/loaders.hpp"
#include "engines/portfolio/race.hpp"
#include "model/model.hpp"

namespace puzzlesat::engines {

namespace {

/// How many steps of the reinforced walk take about as long as what SAT does. Fitted to Sudoku and Latin
/// squares of sides 25 to 81, where it is mostly right to within a half.
class EffortRatio {
public:
    EffortRatio(const Model& model, const Domains& domains) {
        for (int i = 0; i < domains.variable_count(); ++i) {
            if (domains.is_fixed(Var{i})) continue;
            ++open_;
            candidates_ += domains.size(Var{i});
        }
        double mentions = 0;
        for (const Constraint& constraint : model.constraints())
            for_each_variable(constraint, [&](Var) { ++mentions; });
        groups_each_ = 1 + mentions / std::max(model.variable_count(), 1);
    }

    /// For encoding, which the walk may make needless by going first.
    [[nodiscard]] double head_start() const { return std::clamp(candidates_ / 4, 80.0, 300.0) * open_; }

    [[nodiscard]] double after(std::uint64_t conflicts) const {
        return head_start() + walk_share(conflicts) * 48 * std::sqrt(candidates_) / groups_each_ *
                                  static_cast<double>(conflicts);
    }

    /// Shorter turns would be spent on refilling the caches.
    [[nodiscard]] double shortest_turn() const { return 24 * open_; }

    /// About a quarter of a second. What is solved sooner has the same answer with any number of threads.
    [[nodiscard]] double before_racing() const { return 1.6e7 * open_ / std::max(candidates_, 1.0); }

private:
    /// The walk's time over SAT's. SAT seldom finishes a large formula that it does not finish soon.
    [[nodiscard]] double walk_share(std::uint64_t conflicts) const {
        return std::clamp(candidates_ / 5000 * std::max(static_cast<double>(conflicts) / 10'000, 1.0), 1.0,
                          5.0);
    }

    double open_ = 0;
    double candidates_ = 0;
    double groups_each_;  ///< A candidate's variable and slots, which a step's time grows with.
};

class Portfolio final : public Engine {
public:
    Portfolio(const Model& model, Domains domains, const Config& config, Executor executor)
        : model_(model),
          domains_(std::move(domains)),
          config_(config),
          executor_(std::move(executor)),
          ratio_(model, domains_) {
        config_.local.max_steps.reset();
    }

    Verdict solve(std::span<const Condition> assumptions, const Budget& budget) override {
        winner_ = EngineType::sat;
        stop_reason_.clear();
        // The walk would have to start again under each set of assumptions.
        const bool walks = may_walk_ && assumptions.empty();
        if (walks && walk_up_to(ratio_.head_start(), budget.deadline)) return Verdict::solved;
        // The formula may be too large for the memory, and the walk not.
        try {
            sat(budget.deadline);
        } catch (const Stopped& stop) {
            stop_reason_ = stop.what();
            return walks ? walk_alone(budget) : Verdict::unknown;
        } catch (const Refusal&) {
            const Verdict verdict = walks ? walk_alone(budget) : Verdict::unknown;
            if (verdict == Verdict::unknown && !budget.deadline.expired()) throw;
            return verdict;
        }
        return walks ? search_with_both(budget) : sat_->solve(assumptions, budget);
    }

    [[nodiscard]] const Assignment& solution() const override {
        return winner_ == EngineType::sat ? sat_->solution() : walked_to_;
    }
    [[nodiscard]] const std::vector<Condition>& failed_assumptions() const override {
        return sat_->failed_assumptions();
    }

    void add_clause(const Clause& clause) override {
        may_walk_ = false;
        if (sat_) return sat_->add_clause(clause);
        waiting_clauses_.push_back(clause);
    }

    void hint(Var x, Value value) override { sat({}).hint(x, value); }

    Enumeration enumerate(std::span<const Var> vars, const Budget& budget,
                          const SolutionVisitor& visit) override {
        return enumerate_by_clauses(*this, vars, budget, visit);
    }

    [[nodiscard]] Counters counters() const override {
        Counters counters = sat_ ? sat_->counters() : Counters::zero(EngineType::sat);
        counters.steps = steps();
        return counters;
    }
    [[nodiscard]] std::string stop_reason() const override { return stop_reason_; }
    [[nodiscard]] PortfolioReport portfolio_report() const override { return {winner_, encode_seconds_}; }

private:
    Engine& sat(const Deadline& deadline) {
        if (!sat_) {
            sat_ = timed(encode_seconds_, [&] {
                return load_sat_engine(model_, domains_, config_, {deadline, executor_});
            });
            for (const Clause& clause : std::exchange(waiting_clauses_, {})) sat_->add_clause(clause);
        }
        return *sat_;
    }

    Engine& walk(std::size_t index) {
        while (walks_.size() <= index) {
            Config config = config_;
            if (!walks_.empty()) config.seed = Random(config.seed + walks_.size()).next();
            walks_.push_back(load_local_engine(model_, domains_, config));
        }
        return *walks_[index];
    }

    [[nodiscard]] std::uint64_t steps() const {
        std::uint64_t sum = 0;
        for (const auto& each : walks_) sum += each->counters().steps.value_or(0);
        return sum;
    }

    /// Lets the walk catch up with this many steps, and says whether it found a solution.
    bool walk_up_to(double due, const Deadline& deadline) {
        const std::uint64_t before = steps();
        const double owed = due - static_cast<double>(before);
        if (!may_walk_ || owed < ratio_.shortest_turn()) return false;
        try {
            const auto effort = static_cast<int>(std::min<double>(owed, std::numeric_limits<int>::max()));
            if (walk(0).solve({}, {deadline, effort}) == Verdict::solved) return take(walk(0).solution());
            may_walk_ = steps() > before || deadline.expired();
        } catch (const std::bad_alloc&) {
            may_walk_ = false;
        } catch (const Refusal&) {
            may_walk_ = false;
        }
        if (!may_walk_ && before == 0) walks_.clear();  // It may hold memory that SAT needs.
        return false;
    }

    Verdict walk_alone(const Budget& budget) {
        while (may_walk_ && !budget.effort && !budget.deadline.expired()) {
            if (walk_up_to(std::numeric_limits<double>::infinity(), budget.deadline)) return Verdict::solved;
        }
        return Verdict::unknown;
    }

    bool take(const Assignment& solution) {
        walked_to_ = solution;
        winner_ = EngineType::local;
        return true;
    }

    /// The walk has its turns in the pauses of one call of CaDiCaL, whose search is then just what it would
    /// be alone.
    Verdict search_with_both(Budget budget) {
        Race race(executor_);
        std::size_t racing = 0;
        budget.on_progress = [&](std::uint64_t conflicts) {
            if (winner_ == EngineType::local) return true;
            const double due = ratio_.after(conflicts);
            const std::size_t spare = executor_.idle_cores();
            while (may_walk_ && racing < spare && due >= ratio_.before_racing() && race.enter(walk(racing)))
                ++racing;
            return racing > 0 ? race.is_over() : walk_up_to(due, budget.deadline);
        };
        const Verdict verdict = sat_->solve({}, budget);
        if (const std::optional<Assignment> found = race.finish(); found && verdict == Verdict::unknown)
            take(*found);
        return winner_ == EngineType::local ? Verdict::solved : verdict;
    }

    const Model& model_;
    Domains domains_;
    Config config_;
    Executor executor_;
    EffortRatio ratio_;

    std::unique_ptr<Engine> sat_;  ///< Loaded when it is first needed.
    std::vector<Clause> waiting_clauses_;
    double encode_seconds_ = 0;

    std::vector<std::unique_ptr<Engine>> walks_;
    bool may_walk_ = true;
    EngineType winner_ = EngineType::sat;
    Assignment walked_to_;
    std::string stop_reason_;
};

}  // namespace

std::unique_ptr<Engine> load_portfolio(const Model& model, Domains domains, const Config& config,
                                       const Executor& executor) {
    return std::make_unique<Portfolio>(model, std::move(domains), config, executor);
}

}  // namespace puzzlesat::engines
