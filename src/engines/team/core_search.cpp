#include <algorithm>
#include <array>
#include <functional>
#include <set>

#include "base/errors.hpp"
#include "engines/team/strategy.hpp"

namespace puzzlesat::engines {

namespace {

/// Assumes each term of the objective at its cheapest. The terms of a core cannot all be, so their total
/// takes over as much of their weight as they share, and starts one higher. That is OLL on integers (Gange,
/// Berg, Demirović and Stuckey 2020). Heavy terms go first, and a total waits until the others have no core
/// left. On an objective of one term, it comes to bisection.
class CoreSearch final : public Strategy {
public:
    using Strategy::Strategy;

    void take_turn(const Deadline& turn) override {
        if (!learner_) load();
        while (!turn.expired()) {
            harden();
            std::vector<Condition> assumptions;
            for (const Cost& cost : costs_) {
                if (cost.weight >= stratum_ && !cost.waits) assumptions.push_back(cost.at_most(cost.floor));
            }
            const Verdict verdict = ask(assumptions, {turn, effort_});
            if (verdict == Verdict::unsatisfiable) {
                relax(trimmed(turn), turn);
            } else if (!turn.expired() && !widen() && verdict == Verdict::unknown) {
                effort_ = std::min(2 * effort_, 1 << 29);
            }
        }
        harden();
    }

    Engine* engine() override { return learner_.get(); }

private:
    /// `weight * sign * var`.
    struct Cost {
        Var var;
        Value sign;
        Value weight;
        Value floor;  ///< Of `sign * var`.
        bool waits = false;

        [[nodiscard]] Condition at_most(Value value) const {
            return sign > 0 ? Condition{var, Relation::at_most, value}
                            : Condition{var, Relation::greater, -value - 1};
        }
    };

    static constexpr int effort_of_a_try = 200;

    void load() {
        learner_ = load_learner(contest().config.seed);
        learner_->keep_to_guidance(false);
        for (const auto [weight, x] : contest().objective.terms) {
            costs_.push_back({x, weight > 0 ? 1 : -1, std::abs(weight), -learning::largest_bound});
            stratum_ = std::max(stratum_, std::abs(weight));
        }
        std::ranges::stable_sort(costs_, std::greater(), &Cost::weight);
    }

    [[nodiscard]] IntegerSet::Range range_of(const Cost& cost) const {
        const auto [low, high] = learner_->root_range(cost.var);
        return cost.sign > 0 ? IntegerSet::Range{low, high} : IntegerSet::Range{-high, -low};
    }

    Verdict ask(std::span<const Condition> assumptions, const Budget& budget) {
        const Verdict verdict = learner_->solve(assumptions, budget);
        if (verdict == Verdict::solved) offer(learner_->solution());
        if (verdict == Verdict::unsatisfiable && learner_->failed_assumptions().empty())
            raise(IntegerSet::endless);
        return verdict;
    }

    /// Passes on the lower bound. No term may rise by more than the gap.
    void harden() {
        Int128 least = contest().objective.constant;
        for (Cost& cost : costs_) {
            cost.floor = std::max(cost.floor, range_of(cost).low);
            least += Int128{cost.weight} * cost.floor;
        }
        raise(IntegerSet::clamped(least));
        const std::optional<Value> best = contest().incumbent.state().best;
        if (!best || *best <= least) return;
        for (const Cost& cost : costs_) {
            const Value most = IntegerSet::clamped(cost.floor + (*best - 1 - least) / cost.weight);
            if (most < range_of(cost).high) learner_->add_clause({{cost.at_most(most)}});
        }
    }

    /// Lets more terms be assumed. False if all are.
    bool widen() {
        bool has_waited = false;
        Value next = 0;
        for (Cost& cost : costs_) {
            has_waited = std::exchange(cost.waits, false) || has_waited;
            if (cost.weight < stratum_) next = std::max(next, cost.weight);
        }
        if (!has_waited && next > 0) stratum_ = std::min(next, stratum_ / 2);
        return has_waited || next > 0;
    }

    /// In another order, fewer of the assumptions often fail.
    std::vector<Condition> trimmed(const Deadline& turn) {
        std::vector<Condition> core = learner_->failed_assumptions();
        for (int tries = 0; core.size() > 2 && tries < 3; ++tries) {
            std::ranges::reverse(core);
            if (tries > 0) random_.shuffle(core);
            if (ask(core, {turn, effort_of_a_try}) != Verdict::unsatisfiable) break;
            core = learner_->failed_assumptions();
        }
        return core;
    }

    void relax(std::span<const Condition> core, const Deadline& turn) {
        if (core.empty()) return;
        std::set<Var> members;
        for (const Condition& each : core) members.insert(each.var);
        std::vector<WeightedTerm> terms;
        Cost total{{}, 1, largest_value, 0, true};
        bool has_integers = false;
        for (Cost& cost : costs_) {
            if (!members.contains(cost.var)) continue;
            if (core.size() == 1) return exhaust(cost, turn);
            terms.push_back({cost.sign, cost.var});
            total.weight = std::min(total.weight, cost.weight);
            total.floor += cost.floor;
            has_integers = has_integers || (cost.var.index < contest().model.variable_count() &&
                                            range_of(cost).high > cost.floor + 1);
        }
        const std::optional<Var> sum = learner_->add_total(terms);
        if (!sum) throw Stopped("a total of the objective's terms needs more than 32 bits");
        total.var = *sum;
        for (Cost& cost : costs_) cost.weight -= members.contains(cost.var) ? total.weight : 0;
        std::erase_if(costs_, [](const Cost& cost) { return cost.weight == 0; });
        costs_.push_back(total);
        has_integers ? exhaust(costs_.back(), turn) : lift(costs_.back(), 1);
    }

    void lift(Cost& cost, Value stride) {
        cost.floor += stride;
        learner_->add_clause({{negation(cost.at_most(cost.floor - 1))}});
    }

    /// For a term that cannot stay at its floor: raises that for as long as it goes easily.
    void exhaust(Cost& cost, const Deadline& turn) {
        lift(cost, 1);
        for (Value stride = 1; stride > 0;) {
            cost.floor = std::max(cost.floor, range_of(cost).low);
            stride = std::min(stride, (range_of(cost).high - cost.floor + 1) / 2);
            if (stride <= 0) return;
            const Budget budget{turn, costs_.size() == 1 ? effort_ : effort_of_a_try};
            const bool is_refuted =
                ask(std::array{cost.at_most(cost.floor + stride - 1)}, budget) == Verdict::unsatisfiable;
            if (turn.expired()) return;
            if (is_refuted) lift(cost, stride);
            stride = is_refuted ? 2 * stride : stride / 4;
        }
    }

    std::unique_ptr<learning::LearningEngine> learner_;
    std::vector<Cost> costs_;
    Value stratum_ = 1;
    int effort_ = 2000;
    Random random_{0};
};

}  // namespace

std::unique_ptr<Strategy> make_core_search(Contest& contest) {
    return std::make_unique<CoreSearch>(contest);
}

}  // namespace puzzlesat::engines
