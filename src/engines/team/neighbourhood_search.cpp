#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "engines/team/neighbourhoods.hpp"
#include "engines/team/strategy.hpp"

namespace puzzlesat::engines {

namespace {

/// Looks for a better solution that keeps most of the current one. What is to be kept are wishes, so once a
/// neighbourhood is refuted, the search goes on without the wishes that were to blame. When it gains nothing,
/// it also moves to solutions that are just as good.
class NeighbourhoodSearch final : public Strategy {
public:
    NeighbourhoodSearch(Contest& contest, std::uint64_t seed) : Strategy(contest), random_(seed) {}

    void take_turn(const Deadline& turn) override {
        if (!learner_) load();
        for (bool is_first = true; is_first || !turn.expired(); is_first = false) {
            const Incumbent::State shared = contest().incumbent.state();
            if (shared.solution && shared.solution != taken_) move_to(*(taken_ = shared.solution));
            if (!taken_) throw Stopped("there is no solution to start from");
            try_one(choose_arm(), *shared.best);
        }
    }

    [[nodiscard]] bool is_ready() const override { return contest().incumbent.state().solution != nullptr; }
    Engine* engine() override { return learner_.get(); }

private:
    struct Arm {
        Neighbourhoods::Shape shape;
        double share = 0.15;
        double merit = 1;  ///< Its recent rate of success.
    };

    static constexpr double least_merit = 0.02;

    void load() {
        learner_ = load_learner(random_.next());
        neighbourhoods_.emplace(contest().model, contest().objective, random_.next());
        for (const Neighbourhoods::Shape shape : neighbourhoods_->shapes()) arms_.push_back({shape});
    }

    [[nodiscard]] Condition costs_at_most(Value cost) const {
        return {*contest().model.objective(), Relation::at_most, cost};
    }

    void move_to(const Assignment& solution) {
        current_ = solution;
        for (Var x; x.index < std::ssize(current_); ++x.index) learner_->hint(x, current_[x.index]);
        learner_->add_clause({{costs_at_most(current_[contest().model.objective()->index])}});
    }

    Arm& choose_arm() {
        double total = 0;
        Arm* chosen = nullptr;
        for (Arm& arm : arms_) {
            total += arm.merit + least_merit;
            if (random_.chance((arm.merit + least_merit) / total)) chosen = &arm;
        }
        return chosen != nullptr ? *chosen : arms_.front();
    }

    void try_one(Arm& arm, Value best) {
        constexpr int fewest_conflicts = 50;
        const Budget budget{contest().resources.deadline,
                            std::min(fewest_conflicts + failures_, 20 * fewest_conflicts)};
        const std::vector<Condition> wishes = neighbourhoods_->wishes(arm.shape, arm.share, current_);
        const bool is_guided =
            contest().model.guidance().leads_search() &&
            random_.chance((merit_by_guidance_[1] + least_merit) /
                           (merit_by_guidance_[0] + merit_by_guidance_[1] + 2 * least_merit));
        learner_->keep_to_guidance(is_guided);
        const bool has_gained = improve(wishes, best, budget);
        double& merit_of_guidance = merit_by_guidance_[is_guided ? 1 : 0];
        merit_of_guidance += 0.05 * ((has_gained ? 1 : 0) - merit_of_guidance);
        arm.merit += 0.1 * ((has_gained ? 1 : 0) - arm.merit);
        failures_ = has_gained ? failures_ / 2 : std::min(failures_ + 1, 1000);
        if (has_gained) return;
        arm.share = std::clamp(arm.share * (learner_->has_strayed() ? 1.1 : 1 / 1.2), 0.001, 0.9);
        const std::optional<Condition> change =
            random_.percent(50) ? neighbourhoods_->change(current_) : std::nullopt;
        if (!change || learner_->solve_near(std::array{*change}, wishes,
                                            {budget.deadline, fewest_conflicts}) != Verdict::solved)
            return;
        offer(learner_->solution());
        move_to(learner_->solution());
    }

    /// It asks for ever more, for as long as the neighbourhood gives it.
    bool improve(std::span<const Condition> wishes, Value best, const Budget& budget) {
        const Value least = contest().incumbent.state().least;
        bool has_gained = false;
        for (Value stride = std::max<Value>(stride_, 1); best > least; stride *= 2) {
            stride = std::clamp<Value>((best - least) / 2, 1, stride);
            const Verdict verdict =
                learner_->solve_near(std::array{costs_at_most(best - stride)}, wishes, budget);
            if (verdict == Verdict::unsatisfiable) raise(best - stride + 1);
            if (verdict != Verdict::solved) break;
            offer(learner_->solution());
            move_to(learner_->solution());
            best = current_[contest().model.objective()->index];
            has_gained = true;
            stride_ = stride;
        }
        stride_ /= 2;
        return has_gained;
    }

    Random random_;
    std::unique_ptr<learning::LearningEngine> learner_;
    std::optional<Neighbourhoods> neighbourhoods_;
    std::vector<Arm> arms_;
    std::array<double, 2> merit_by_guidance_{0.5, 0.5};
    std::shared_ptr<const Assignment> taken_;  ///< The best solution when it last looked.
    Assignment current_;
    Value stride_ = 1;
    int failures_ = 0;
};

}  // namespace

std::unique_ptr<Strategy> make_neighbourhood_search(Contest& contest, std::uint64_t seed) {
    return std::make_unique<NeighbourhoodSearch>(contest, seed);
}

}  // namespace puzzlesat::engines
