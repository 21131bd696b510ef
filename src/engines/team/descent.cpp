#include <algorithm>
#include <array>
#include <limits>

#include "encoders/size_check.hpp"
#include "engines/gap.hpp"
#include "engines/team/strategy.hpp"
#include "model/decomposition.hpp"
#include "propagation/domain_store.hpp"
#include "propagation/presolve.hpp"
#include "propagation/relaxation/relaxation.hpp"

namespace puzzlesat::engines {

namespace {

/// A Gap on one engine, which takes in what the others have found at each turn.
class Descent : public Strategy {
public:
    Descent(Contest& contest, const Config& config) : Strategy(contest), config_(config) {
        config_.follows_guidance = false;
        config_.bit_sets = false;
        bounds_.lower_bound = contest.incumbent.state().least;
        if (contest.model.objective()) gap_.emplace(*contest.model.objective(), config_, visit_, bounds_);
    }

protected:
    [[nodiscard]] const Config& config() const { return config_; }
    [[nodiscard]] std::optional<Gap>& gap() { return gap_; }
    void forget_hints() { hinted_.reset(); }

    /// Whether the engine is stale.
    bool descend(Engine& engine, const Deadline& turn, const std::function<bool()>& tighten) {
        if (!gap_) {
            const Verdict verdict = engine.solve({}, {turn, std::nullopt});
            if (verdict == Verdict::solved) offer(engine.solution());
            if (verdict == Verdict::unsatisfiable) raise(IntegerSet::endless);
            return false;
        }
        const Incumbent::State shared = contest().incumbent.state();
        if (shared.best != bounds_.objective) gap_->note_news();
        if (shared.solution != hinted_ && (shared.finder != this || !hinted_)) {
            for (Var x; x.index < std::ssize(*shared.solution); ++x.index)
                engine.hint(x, (*shared.solution)[x.index]);
        }
        hinted_ = shared.solution;
        bounds_.objective = shared.best;
        bounds_.lower_bound = std::max(*bounds_.lower_bound, shared.least);
        const Gap::Ending ending = gap_->close(engine, turn, tighten);
        raise(ending == Gap::Ending::closed ? IntegerSet::endless : *bounds_.lower_bound);
        return ending == Gap::Ending::stale;
    }

private:
    Config config_;
    SearchReport bounds_;
    ImprovementVisitor visit_ = [this](const Assignment& solution) {
        offer(solution);
        return solution[contest().model.objective()->index];
    };
    std::optional<Gap> gap_;
    std::shared_ptr<const Assignment> hinted_;
};

class LearningDescent final : public Descent {
public:
    LearningDescent(Contest& contest, std::uint64_t seed, CancelFlag* end_of_opening)
        : Descent(contest, contest.config), seed_(seed), end_of_opening_(end_of_opening) {
        if (gap()) gap()->leave_lower_bound();
    }

    void take_turn(const Deadline& turn) override {
        constexpr std::uint64_t ticks_of_opening = 10'000'000;
        if (!learner_) {
            learner_ = load_learner(seed_);
            learner_->set_alarm(ticks_of_opening, end_of_opening_);
            if (end_of_opening_ == nullptr || config().shuffles) learner_->shuffle();
            if (end_of_opening_ == nullptr && seed_ % 2 == 1) learner_->keep_to_guidance(false);
        }
        descend(*learner_, turn, nullptr);
        learner_->set_alarm(0, nullptr);
        if (const std::optional<Var> objective = contest().model.objective())
            contest().incumbent.raise(learner_->root_range(*objective).low);
    }

    Engine* engine() override { return learner_.get(); }

private:
    std::uint64_t seed_;
    CancelFlag* end_of_opening_;
    std::unique_ptr<learning::LearningEngine> learner_;
};

class SatDescent final : public Descent {
public:
    explicit SatDescent(Contest& contest)
        : Descent(contest, contest.config),
          ready_at_(seconds_for(20 * static_cast<double>(contest.model.constraints().size()))) {
        earlier_.counters.conflicts = 0;
    }

    void take_turn(const Deadline& turn) override {
        if (!solver_) return load();
        const std::function<bool()> tighten = [&] {
            next_ = tightened(narrowed(contest().resources.deadline), patience());
            return !next_ || next_->is_stronger;
        };
        const bool is_due = contest().watch.seconds() >= relaxes_again_at_;
        if (is_due) relaxes_again_at_ = never;
        if (!(is_due ? tighten() : descend(*solver_, turn, config().uses_relaxation() ? tighten : nullptr)) ||
            !next_)
            return;
        Strategy::add_effort_to(earlier_);
        solver_.reset();
        load_prepared(std::move(next_->model));
    }

    [[nodiscard]] bool is_ready() const override { return contest().watch.seconds() >= ready_at_; }
    Engine* engine() override { return solver_.get(); }

    void add_effort_to(SearchReport& report) override {
        Strategy::add_effort_to(report);
        report.add_effort_of(earlier_);
        report.solve_seconds -= earlier_.encode_seconds;
        if (!solver_) return;
        report.counters.variables = solver_->counters().variables;
        report.counters.clauses = solver_->counters().clauses;
    }

private:
    [[nodiscard]] double eagerness() const { return contest().threads * (contest().is_boolean ? 4 : 1); }

    /// How long the contest must have lasted, for loading to take a small part of it.
    [[nodiscard]] double seconds_for(double clauses) const {
        constexpr double affordable_each_second = 300'000;
        return clauses / affordable_each_second / eagerness() / eagerness();
    }

    /// The model of the better solutions, decomposed and presolved. Nothing if there are none.
    std::optional<Model> narrowed(const Deadline& deadline) {
        Model model = contest().model;
        const auto narrow_to = [&](std::optional<Domains> domains) {
            if (domains) model.narrow_to(std::move(*domains));
            return domains.has_value();
        };
        const auto is_alive = [&] {
            return narrow_to(presolve(model, config().presolve, {deadline, contest().resources.executor}));
        };
        if (const std::optional<Value> best = contest().incumbent.state().best;
            best &&
            !narrow_to(assuming(model.domains(),
                                std::array{Condition{*model.objective(), Relation::at_most, *best - 1}})))
            return std::nullopt;
        if (!model.globals().empty() && !is_alive()) return std::nullopt;
        model = decomposed(std::move(model), deadline);
        return is_alive() ? std::optional(std::move(model)) : std::nullopt;
    }

    /// With what the relaxation adds before the deadline. It passes on the lower bound.
    std::optional<Tightening> tightened(std::optional<Model> model, const Deadline& deadline) {
        std::optional<Tightening> tight =
            model ? std::optional(Tightening{std::move(*model), false}) : std::nullopt;
        const std::optional<Var> objective = contest().model.objective();
        const Incumbent::State shared = contest().incumbent.state();
        try {
            if (tight && config().uses_relaxation() && objective) {
                tight = tightened_for(tight->model, tight->model.domains(),
                                      {shared.least, shared.best.value_or(IntegerSet::endless) - 1},
                                      config().presolve, {deadline, contest().resources.executor});
            } else if (tight && config().uses_relaxation() &&
                       is_refuted_by_relaxation(tight->model, tight->model.domains(), deadline)) {
                tight.reset();
            }
        } catch (const Stopped&) {
            contest().resources.deadline.check();
            relaxes_again_at_ = 4 * contest().watch.seconds();
        }
        raise(!tight ? IntegerSet::endless : objective ? tight->model.domains().min(*objective) : 0);
        return tight;
    }

    /// For the work before a formula, which cannot pause. One that was not ready has no others to make way
    /// for.
    [[nodiscard]] Deadline patience() const {
        const double seconds = std::max(0.1, contest().watch.seconds() / 8) * eagerness();
        return is_ready() ? contest().resources.deadline.within(seconds) : contest().resources.deadline;
    }

    void load() {
        const double now = contest().watch.seconds();
        std::optional<Model> model;
        try {
            model = narrowed(patience());
        } catch (const Stopped&) {
            if (!is_ready()) throw;
            ready_at_ = 4 * now + 2;
            return;
        }
        const double worth_it_at =
            model ? seconds_for(forecast_size(*model, model->domains(), config().encoding).clauses) : 0;
        if (is_ready() && worth_it_at > now) {
            ready_at_ = std::max(worth_it_at / 2, 2 * now);
        } else if (std::optional<Tightening> first = tightened(std::move(model), patience())) {
            ready_at_ = 0;
            load_prepared(std::move(first->model));
        }
    }

    void load_prepared(Model model) {
        model_ = std::move(model);
        solver_ = timed(earlier_.encode_seconds, [&] {
            return contest().load(model_, model_.domains(), config(), contest().resources);
        });
        forget_hints();
    }

    static constexpr double never = std::numeric_limits<double>::infinity();

    double ready_at_;
    double relaxes_again_at_ = never;  ///< If the relaxation ran out of time.
    Model model_;
    std::unique_ptr<Engine> solver_;
    std::optional<Tightening> next_;
    SearchReport earlier_;
};

}  // namespace

std::unique_ptr<Strategy> make_learning_descent(Contest& contest, std::uint64_t seed,
                                                CancelFlag* end_of_opening) {
    return std::make_unique<LearningDescent>(contest, seed, end_of_opening);
}

std::unique_ptr<Strategy> make_sat_descent(Contest& contest) {
    return std::make_unique<SatDescent>(contest);
}

}  // namespace puzzlesat::engines
