#include "engines/search.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <utility>

#include "platform/executor.hpp"

namespace puzzlesat::engines {

namespace {

/// Turns a limit, an interrupt or a lack of memory into the report's stop reason.
template <class Work>
void until_stopped(SearchReport& report, Work work) {
    try {
        work();
    } catch (const Stopped& stop) {
        report.stop_reason = stop.what();
    } catch (const std::bad_alloc&) {
        report.stop_reason = "out of memory";
    }
}

DeferredDelete<Engine> load_timed(const EngineLoader& load, const Model& model, Domains domains,
                                  const Config& config, const Resources& resources, SearchReport& report) {
    const bool encodes = config.engine == EngineType::sat;
    auto engine = timed(encodes ? report.encode_seconds : report.presolve_seconds,
                        [&] { return load(model, std::move(domains), config, resources); });
    report.counters = engine->counters();
    // A proof must be closed before its file is.
    return {std::move(engine), config.evidence.proof == nullptr ? resources : Resources()};
}

/// Takes the engine's counters, and says why it stopped if it did not finish.
void close_report(const Engine& engine, const Deadline& deadline, SearchReport& report) {
    report.counters = engine.counters();
    const Engine::PortfolioReport portfolio_report = engine.portfolio_report();
    report.winner = portfolio_report.winner;
    report.encode_seconds += portfolio_report.encode_seconds;
    report.solve_seconds -= portfolio_report.encode_seconds;
    if (report.end != Enumeration::out_of_budget) return;
    report.stop_reason = engine.stop_reason();
    if (report.stop_reason.empty()) report.stop_reason = deadline.reason();
}

std::optional<Assignment> only_assignment(const Domains& domains) {
    Assignment values(domains.variable_count());
    for (int i = 0; i < domains.variable_count(); ++i) {
        if (!domains.is_fixed(Var{i})) return std::nullopt;
        values[i] = domains.min(Var{i});
    }
    return values;
}

void run_phases(const Model& model, std::span<const Var> vars, const Config& config,
                const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load,
                SearchReport& report) {
    std::optional<Domains> domains =
        timed(report.presolve_seconds, [&] { return presolve(model, config.presolve, resources); });
    const auto settled =
        domains && config.presolve != PresolveLevel::none ? only_assignment(*domains) : std::nullopt;
    if (!domains || settled) {
        if (settled) visit(*settled);
        report.settle(config);
        return;
    }

    const auto engine = load_timed(load, model, std::move(*domains), config, resources, report);
    report.end = timed(report.solve_seconds, [&] {
        return engine->enumerate(vars, {resources.deadline, std::nullopt}, visit);
    });
    if (const SearchTree* tree = engine->tree()) report.tree = *tree;
    close_report(*engine, resources.deadline, report);
}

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
    [[nodiscard]] bool is_wide() const {
        constexpr int narrow_gap = 8;
        return *best_ - least_ > narrow_gap;
    }

    /// A solver tends to improve by the least that it must. So over a wide gap, this asks for ever more.
    void leap(const Budget& budget) {
        for (Value stride = 2; is_wide();) {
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
        for (Value stride = 1; least_ + 1 < *best_; stride *= 2) {
            stride = is_wide() ? std::min(stride, (*best_ - least_) / 2) : 1;
            const Condition cheapest{objective_, Relation::at_most, least_ + stride - 1};
            const Verdict verdict = engine_.solve(std::array{cheapest}, budget);
            if (verdict == Verdict::solved) take_solution();
            if (verdict != Verdict::unsatisfiable) return;
            engine_.add_clause({{negation(cheapest)}});
            least_ += stride;
        }
    }

    void take_solution() {
        const Value cost = visit_(engine_.solution());
        if (cost < least_ || cost >= best_.value_or(cost + 1)) {
            throw InternalError("a solution's cost lies outside the bounds");
        }
        best_ = cost;
        forbid_from(cost);
    }

    void forbid_from(Value cost) { engine_.add_clause({{{objective_, Relation::at_most, cost - 1}}}); }

    Engine& engine_;
    Var objective_;
    const ImprovementVisitor& visit_;
    std::optional<Value>& best_;
    Value& least_;
};

}  // namespace

void SearchReport::add_effort_of(const SearchReport& earlier) {
    presolve_seconds += earlier.presolve_seconds;
    encode_seconds += earlier.encode_seconds;
    solve_seconds += earlier.solve_seconds;
    for (const auto effort :
         {&Counters::conflicts, &Counters::nodes, &Counters::dead_ends, &Counters::revisions,
          &Counters::pruned, &Counters::restarts, &Counters::steps}) {
        if (counters.*effort) *(counters.*effort) += (earlier.counters.*effort).value_or(0);
    }
}

SearchReport search(const Model& model, std::span<const Var> vars, const Config& config,
                    const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load) {
    SearchReport report;
    const SolutionVisitor count_and_visit = [&](const Assignment& values) {
        ++report.solutions;
        return visit(values);
    };
    until_stopped(report, [&] { run_phases(model, vars, config, resources, count_and_visit, load, report); });
    return report;
}

SearchReport minimise(const Model& model, std::optional<Value> known_cost, const Config& config,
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
                .close(config.engine != EngineType::local, resources.deadline);
        });
        if (closed) report.end = Enumeration::exhausted;
        close_report(*engine, resources.deadline, report);
    });
    if (report.end == Enumeration::exhausted) report.lower_bound = report.objective;
    return report;
}

}  // namespace puzzlesat::engines
