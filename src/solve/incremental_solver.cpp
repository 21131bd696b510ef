#include "solve/incremental_solver.hpp"

#include <algorithm>
#include <set>

#include "propagation/presolve.hpp"
#include "solve/run.hpp"

namespace puzzlesat::solve {

IncrementalSolver::IncrementalSolver(Plan plan, const Puzzle& puzzle) : plan_(plan), puzzle_(puzzle) {
    Config& config = plan_.config;
    config.learning = config.bit_sets = config.is_portfolio = config.relaxation = config.components = false;
}

void IncrementalSolver::add_clause(const Clause& clause) {
    clauses_.push_back(clause);
    try {
        if (engine_) engine_->add_clause(clause);
    } catch (const Stopped&) {
        engine_.reset();  // The next question loads it anew.
    }
}

void IncrementalSolver::load(const Resources& resources, SearchReport& report) {
    model_ = puzzle_.model({Use::count, resources.deadline, plan_.takes_shortcuts});
    for (const Clause& clause : clauses_) model_.add({clause});
    std::optional<Domains> domains =
        timed(report.presolve_seconds, [&] { return presolve(model_, plan_.config.presolve, resources); });
    is_refuted_ = !domains;
    if (domains)
        engine_ = timed(report.encode_seconds,
                        [&] { return load_engine(model_, std::move(*domains), plan_.config, resources); });
}

Verdict IncrementalSolver::ask(std::vector<Condition>& assumptions, const Deadline& deadline) {
    if (is_refuted_) {
        assumptions.clear();
        return Verdict::unsatisfiable;
    }
    const Verdict verdict = engine_->solve(assumptions, {deadline, std::nullopt});
    if (verdict == Verdict::unknown)
        throw Stopped(engine_->stop_reason().empty() ? deadline.reason() : engine_->stop_reason());
    if (verdict == Verdict::solved) return verdict;
    std::set<Condition> failed;
    for (const Condition& each : engine_->failed_assumptions()) failed.insert(each);
    // One that is assumed twice stays once.
    std::erase_if(assumptions, [&](const Condition& each) { return failed.erase(each) == 0; });
    return verdict;
}

/// Those before `needed` are in every core within this one, so a smaller one still starts with them.
void IncrementalSolver::shrink(std::vector<Condition>& core, const Deadline& deadline) {
    for (std::ptrdiff_t needed = 0; needed < std::ssize(core);) {
        deadline.check();
        std::vector<Condition> rest = core;
        rest.erase(rest.begin() + needed);
        if (ask(rest, deadline) == Verdict::solved) {
            ++needed;
        } else {
            core = std::move(rest);
        }
    }
}

Assignment IncrementalSolver::checked(std::span<const Condition> assumptions) const {
    Assignment values = checked_solution(puzzle_, engine_->solution());
    const auto holds = [&](const Condition& each) { return each.holds_for(values[each.var.index]); };
    const auto has_true_condition = [&](const Clause& each) {
        return std::ranges::any_of(each.conditions, holds);
    };
    if (!std::ranges::all_of(assumptions, holds) || !std::ranges::all_of(clauses_, has_true_condition))
        throw InternalError("an answer failed its check: it breaks an assumption or an added clause");
    return values;
}

IncrementalSolver::Outcome IncrementalSolver::solve(std::span<const Condition> assumptions, bool shrinks_core,
                                                    const Resources& resources) {
    const Stopwatch watch;
    Outcome outcome{{.run = {{plan_}}}};
    Result& result = outcome.result;
    SearchReport& report = result.run->report;
    try {
        if (!engine_ && !is_refuted_) load(resources, report);
        timed(report.solve_seconds, [&] {
            std::vector<Condition> failed(assumptions.begin(), assumptions.end());
            result.status = status_of(ask(failed, resources.deadline));
            if (result.status == Status::solved) result.solution = checked(assumptions);
            if (result.status == Status::unsatisfiable) outcome.core = std::move(failed);
            if (shrinks_core) shrink(outcome.core, resources.deadline);
        });
    } catch (const Stopped& stop) {
        result.message = stop.what();
    }
    report.counters = engine_ ? engine_->counters() : Counters::zero(plan_.config.engine);
    result.run->seconds = watch.seconds();
    return outcome;
}

}  // namespace puzzlesat::solve
