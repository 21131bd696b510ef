#include "engines/minimise.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engines/phases.hpp"

namespace puzzlesat {

namespace {

constexpr int first_effort = 1000;
constexpr int largest_effort = 1 << 29;

/// Closes the gap between the report's objective and its lower bound.
class Gap {
public:
    Gap(Engine& engine, Var objective, const ImprovementVisitor& visit, SearchReport& report)
        : engine_(engine),
          objective_(objective),
          visit_(visit),
          best_(report.objective),
          least_(*report.lower_bound) {}

    /// False if the engine gives up first.
    bool close(bool can_refute, const Deadline& deadline) {
        if (best_) forbid_from(*best_);
        for (int effort = first_effort; !best_ || least_ < *best_;) {
            const bool takes_turns = can_refute && best_ && least_ + 1 < *best_;
            const Verdict verdict =
                engine_.solve({}, {deadline, takes_turns ? std::optional(effort) : std::nullopt});
            if (verdict == Verdict::unsatisfiable) return true;
            if (verdict == Verdict::solved) {
                take_solution();
                if (can_refute) leap({deadline, effort});
                continue;
            }
            if (!takes_turns || deadline.expired()) return false;
            raise_lower_bound({deadline, effort / 2});
            effort = std::min(2 * effort, largest_effort);
        }
        return true;
    }

private:
    /// A solver tends to improve by the least that it must. So over a wide gap, this asks for ever more.
    void leap(const Budget& budget) {
        constexpr int narrow_gap = 8;
        for (int stride = 2; *best_ - least_ > narrow_gap;) {
            stride = std::min(stride, (*best_ - least_) / 2);
            const Condition target{objective_, Relation::at_most, *best_ - stride};
            const Verdict verdict = engine_.solve(std::array{target}, budget);
            if (verdict == Verdict::unknown) return;
            if (verdict == Verdict::solved) {
                take_solution();
                stride *= 2;
            } else {
                engine_.add_clause({{negation(target)}});
                least_ = target.value + 1;
            }
        }
    }

    void raise_lower_bound(const Budget& budget) {
        while (least_ + 1 < *best_) {
            const Condition cheapest{objective_, Relation::at_most, least_};
            const Verdict verdict = engine_.solve(std::array{cheapest}, budget);
            if (verdict == Verdict::solved) take_solution();
            if (verdict != Verdict::unsatisfiable) return;
            engine_.add_clause({{negation(cheapest)}});
            ++least_;
        }
    }

    void take_solution() {
        const int cost = visit_(engine_.solution());
        if (cost < least_ || cost >= best_.value_or(cost + 1)) {
            throw InternalError("a solution's cost lies outside the bounds");
        }
        best_ = cost;
        forbid_from(cost);
    }

    void forbid_from(int cost) { engine_.add_clause({{{objective_, Relation::at_most, cost - 1}}}); }

    Engine& engine_;
    Var objective_;
    const ImprovementVisitor& visit_;
    std::optional<int>& best_;
    int& least_;
};

}  // namespace

SearchReport minimise(const Model& model, std::optional<int> known_cost, const Config& config,
                      const Resources& resources, const ImprovementVisitor& visit, const EngineLoader& load) {
    const Var objective = model.objective().value();
    SearchReport report;
    report.objective = known_cost;
    const auto is_settled_by = [&](const std::optional<Domains>& domains) {
        if (!domains || domains->size(objective) == 0) return true;
        report.lower_bound = domains->min(objective);
        return known_cost && *known_cost <= *report.lower_bound;
    };
    until_stopped(report, [&] {
        std::optional<Domains> domains = model.domains();
        if (!is_settled_by(domains)) {
            domains =
                timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, resources); });
        }
        if (is_settled_by(domains)) {
            report.settle(config);
            return;
        }
        const auto engine = load_timed(load, model, std::move(*domains), config, resources, report);
        const bool closed = timed(report.solve_seconds, [&] {
            return Gap(*engine, objective, visit, report)
                .close(config.effective_engine() != EngineChoice::local, resources.deadline);
        });
        if (closed) report.end = Enumeration::exhausted;
        close_report(*engine, resources.deadline, report);
    });
    if (report.end == Enumeration::exhausted) report.lower_bound = report.objective;
    return report;
}

}  // namespace puzzlesat
