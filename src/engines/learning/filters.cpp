#include "engines/learning/filters.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace puzzlesat::engines::learning {

namespace {

class SomeAtMost final : public ExplainingFilter {
public:
    SomeAtMost(std::vector<Candidate> candidates, Shifted limit)
        : candidates_(std::move(candidates)), limit_(limit) {}

    bool run(BoundSolver& solver) override {
        const Trail& trail = solver.trail();
        const auto lowest_of = [&](const Candidate& each) {
            return trail.fails(each.is_chosen) ? largest_value : trail.low(each.item);
        };
        if (lowest_of(candidates_[lowest_]) <= trail.low(limit_) && lowest_ != next_lowest_ &&
            (is_chosen_elsewhere() || lowest_of(candidates_[next_lowest_]) <= trail.high(limit_)))
            return true;

        solver.spend(2 * candidates_.size());
        Value least = largest_value;
        Value next_least = largest_value;
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const Value low = lowest_of(candidates_[i]);
            if (low < least) {
                next_least = std::exchange(least, low);
                next_lowest_ = std::exchange(lowest_, i);
            } else if (low < next_least) {
                next_least = low;
                next_lowest_ = i;
            }
        }
        const Value high = trail.high(limit_);
        least = std::min(least, high + 1);
        if (least > trail.low(limit_) && !is_creeping(least, solver) &&
            !solver.infer(limit_.at_least(least), all_reach(trail, least, candidates_.size())))
            return false;
        const Bound is_within = candidates_[lowest_].item.at_most(high);
        if (next_least <= high || trail.holds(is_within)) return true;
        all_reach(trail, high + 1, lowest_).push_back(limit_.at_most(high));
        return solver.infer(is_within, reasons_);
    }

private:
    /// Then the constraints that choose see to a last candidate.
    [[nodiscard]] bool is_chosen_elsewhere() const { return candidates_.front().is_chosen != always; }

    /// Around a cycle of such constraints, bounds rise in many small steps. Those are left out.
    bool is_creeping(Value least, const BoundSolver& solver) {
        constexpr int few_steps = 3;
        if (std::exchange(round_, solver.round()) != solver.round()) steps_ = 0;
        const Value low = solver.trail().low(limit_);
        return ++steps_ > few_steps && 8 * (least - low) < solver.trail().high(limit_) - low;
    }

    std::vector<Bound>& all_reach(const Trail& trail, Value value, std::size_t skipped) {
        reasons_.clear();
        for (std::size_t i = 0; i < candidates_.size(); ++i) {
            const Bound reaches = candidates_[i].item.at_least(value);
            if (i != skipped && !trail.holds_at_root(reaches))
                reasons_.push_back(trail.fails(candidates_[i].is_chosen) ? ~candidates_[i].is_chosen
                                                                         : reaches);
        }
        return reasons_;
    }

    std::vector<Candidate> candidates_;
    Shifted limit_;
    std::size_t lowest_ = 0;
    std::size_t next_lowest_ = 0;
    std::uint64_t round_ = 0;
    int steps_ = 0;
    std::vector<Bound> reasons_;
};

/// The product where neither factor is negative.
class NaturalProduct final : public ExplainingFilter {
public:
    NaturalProduct(Shifted x, Shifted y, Shifted product, Bound guard)
        : x_(x), y_(y), product_(product), guard_(guard) {}

    bool run(BoundSolver& solver) override {
        const Trail& trail = solver.trail();
        if (!trail.holds(guard_) || trail.low(x_) < 0 || trail.low(y_) < 0) return true;
        solver.spend(10);
        const auto infer = [&](Bound bound, Bound first, Bound second) {
            return solver.infer(bound, std::array{first, second, guard_, x_.at_least(0), y_.at_least(0)});
        };
        const auto divide = [&](Shifted own, Shifted other) {
            const Value low = trail.low(other);
            const Value high = trail.high(other);
            const Value least = high > 0 ? (trail.low(product_) + high - 1) / high : 0;
            if (least > 0 &&
                !infer(own.at_least(least), other.at_most(high), product_.at_least((least - 1) * high + 1)))
                return false;
            const Value most = low > 0 ? trail.high(product_) / low : 0;
            return low == 0 ||
                   infer(own.at_most(most), other.at_least(low), product_.at_most((most + 1) * low - 1));
        };
        return infer(product_.at_least(trail.low(x_) * trail.low(y_)), x_.at_least(trail.low(x_)),
                     y_.at_least(trail.low(y_))) &&
               infer(product_.at_most(trail.high(x_) * trail.high(y_)), x_.at_most(trail.high(x_)),
                     y_.at_most(trail.high(y_))) &&
               divide(x_, y_) && divide(y_, x_);
    }

private:
    Shifted x_;
    Shifted y_;
    Shifted product_;
    Bound guard_;
};

/// A path may close only if all other nodes can be skipped, and then they must be.
class NoSubtours final : public ExplainingFilter {
public:
    NoSubtours(std::vector<Shifted> successors, std::vector<std::vector<Bound>> arcs)
        : successors_(std::move(successors)), arcs_(std::move(arcs)) {}

    bool run(BoundSolver& solver) override {
        const Trail& trail = solver.trail();
        const int count = static_cast<int>(arcs_.size());
        solver.spend(4 * arcs_.size());
        next_.assign(count, -1);
        path_of_.assign(count, -1);
        is_entered_.assign(count, false);
        for (int node = 0; node < count; ++node) {
            if (!trail.is_fixed(successors_[node].side) || trail.low(successors_[node]) == node) continue;
            next_[node] = static_cast<int>(trail.low(successors_[node]));
            is_entered_[next_[node]] = true;
        }
        for (const bool finds_cycles : {false, true}) {
            for (int first = 0; first < count; ++first) {
                if (next_[first] >= 0 && path_of_[first] < 0 && is_entered_[first] == finds_cycles &&
                    !follow(first, solver))
                    return false;
            }
        }
        return true;
    }

private:
    bool follow(int first, BoundSolver& solver) {
        reasons_.clear();
        int last = first;
        for (; next_[last] >= 0 && path_of_[last] < 0; last = next_[last]) {
            path_of_[last] = first;
            reasons_.push_back(arcs_[last][next_[last]]);
        }
        path_of_[last] = first;
        for (int node = 0; node < std::ssize(arcs_); ++node) {
            const Bound is_skipped = arcs_[node][node];
            if (path_of_[node] == first) continue;
            if (last == first) {
                if (!solver.infer(is_skipped, reasons_)) return false;
            } else if (solver.trail().fails(is_skipped)) {
                reasons_.push_back(~is_skipped);
                return solver.infer(~arcs_[last][first], reasons_);
            }
        }
        return true;
    }

    std::vector<Shifted> successors_;
    std::vector<std::vector<Bound>> arcs_;
    std::vector<int> next_;
    std::vector<int> path_of_;
    std::vector<bool> is_entered_;
    std::vector<Bound> reasons_;
};

}  // namespace

void add_some_at_most(BoundSolver& solver, std::vector<Candidate> candidates, Shifted limit) {
    if (candidates.empty()) return solver.refute();
    std::vector<Side> triggers{limit.side ^ 1};
    for (const auto& [item, is_chosen] : candidates)
        triggers.insert(triggers.end(), {item.side, is_chosen.side ^ 1});
    solver.add_filter(std::make_unique<SomeAtMost>(std::move(candidates), limit), triggers);
}

void add_product(BoundSolver& solver, Shifted x, Shifted y, Shifted product, Bound guard) {
    const auto signs_of = [&](Shifted factor) {
        if (solver.trail().low(factor) >= 0) return std::vector{false};
        return solver.trail().high(factor) <= 0 ? std::vector{true} : std::vector{false, true};
    };
    const std::array triggers{x.side,       x.side ^ 1,       y.side,    y.side ^ 1,
                              product.side, product.side ^ 1, guard.side};
    for (const bool flips_x : signs_of(x)) {
        for (const bool flips_y : signs_of(y))
            solver.add_filter(
                std::make_unique<NaturalProduct>(flips_x ? -x : x, flips_y ? -y : y,
                                                 flips_x != flips_y ? -product : product, guard),
                triggers);
    }
}

void add_no_subtours(BoundSolver& solver, std::vector<Shifted> successors,
                     std::vector<std::vector<Bound>> arcs) {
    std::vector<Side> triggers;
    for (std::size_t node = 0; node < arcs.size(); ++node) {
        triggers.push_back(arcs[node][node].side ^ 1);
        for (const Bound arc : arcs[node]) triggers.push_back(arc.side);
    }
    solver.add_filter(std::make_unique<NoSubtours>(std::move(successors), std::move(arcs)), triggers);
}

}  // namespace puzzlesat::engines::learning
