#include "solve/run.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "solve/counting.hpp"
#include "solve/widening.hpp"

namespace puzzlesat::solve {

namespace {

/// The solution that `solve` prints for an assignment.
Assignment final_solution(const Puzzle& puzzle, Assignment values) {
    values.resize(puzzle.variable_count());
    if (const auto* form = puzzle.as<HasCanonicalForm>()) values = form->canonical(std::move(values));
    return checked_solution(puzzle, std::move(values));
}

Value cost_of(const Puzzle& puzzle, const Assignment& solution) {
    return dynamic_cast<const HasObjective&>(puzzle).cost(solution);
}

std::optional<Assignment> initial_solution(const Plan& plan, const Puzzle& puzzle) {
    const auto* shortcuts =
        plan.takes_shortcuts && plan.use == Use::solve ? puzzle.as<HasShortcuts>() : nullptr;
    return shortcuts != nullptr ? shortcuts->initial_solution() : std::nullopt;
}

Result contradicted(const Plan& plan, std::string reason) {
    Result result{.status = Status::unsatisfiable, .message = std::move(reason), .run = {{plan}}};
    result.run->report.settle(plan.config);
    if (plan.use == Use::count) result.count = {"0", true};
    return result;
}

/// For a run that was stopped before it had a model.
Result stopped_early(const Plan& plan, const Puzzle& puzzle, std::string reason) {
    Result result{.message = std::move(reason), .run = {{plan}}};
    if (plan.use == Use::count) result.count = {"0", false};
    if (std::optional<Assignment> start = initial_solution(plan, puzzle)) {
        result.status = Status::solved;
        result.solution = final_solution(puzzle, std::move(*start));
        result.optimum = {cost_of(puzzle, *result.solution), 0};
    }
    return result;
}

Result result_of(const Plan& plan, const Puzzle& puzzle, Answer answer) {
    if (plan.use == Use::count && !answer.count)
        throw InternalError(std::string(answer.name) + " answered a count without one");
    Result result{.message = std::move(answer.stop_reason), .run = {{plan, {}, answer.seconds, answer.name}}};
    result.run->report.counters.steps = answer.steps;
    result.run->report.solve_seconds = answer.seconds;
    if (answer.solution) result.solution = final_solution(puzzle, std::move(*answer.solution));
    if (answer.lower_bound) result.optimum = {cost_of(puzzle, result.solution.value()), answer.lower_bound};
    if (result.optimum && result.optimum->objective < result.optimum->lower_bound)
        throw InternalError("a solution's cost lies below the lower bound");
    if (answer.count) {
        result.solution.reset();
        result.count = {answer.count->to_string(), result.message.empty()};
        // A specialist may count past the limit.
        if (plan.limit &&
            parse_integer<std::uint64_t>(result.count->solutions).value_or(*plan.limit) >= *plan.limit) {
            result.count = {std::to_string(*plan.limit), false};
            result.message.clear();
        }
    }
    const bool found_any = result.count ? result.count->solutions != "0" : result.solution.has_value();
    if (result.message.empty() || result.optimum)
        result.status = found_any ? Status::solved : Status::unsatisfiable;
    return result;
}

/// The general engines on one puzzle's model.
class ModelSearch {
public:
    ModelSearch(const Plan& plan, const Puzzle& puzzle, const Resources& resources, const RunHooks& hooks)
        : plan_(plan), puzzle_(puzzle), resources_(resources), hooks_(hooks) {}

    /// In a count, each solution of the model stands for `orbit` of the puzzle's.
    Result run(const Model& model, int orbit = 1) && {
        if (model.objective() && plan_.config.trace_limit)
            throw Refusal("--trace draws one search, and finding an optimum takes many");
        const bool wants_all = plan_.use == Use::count || plan_.lists_solutions;
        SearchReport report = model.objective() ? optimise(model)
                              : wants_all
                                  ? enumerate(plan_, puzzle_, model, orbit, resources_, hooks_, result_)
                                  : find_one(model);

        result_.status = status_of(report.verdict());
        result_.message = report.stop_reason;
        if (report.objective)
            result_.optimum = {*report.objective, report.lower_bound.value_or(0),
                               puzzle_.as<HasObjective>()->maximises()};
        result_.run = {plan_, std::move(report)};
        return std::move(result_);
    }

private:
    const Assignment& keep(const Assignment& values) {
        result_.solution = final_solution(puzzle_, values);
        if (hooks_.on_solution) hooks_.on_solution(*result_.solution);
        return *result_.solution;
    }

    SearchReport find_one(const Model& model) {
        const auto keep_first = [&](const Assignment& values) {
            keep(values);
            return false;
        };
        return search(model, own_variables(puzzle_), plan_.config, resources_, keep_first, hooks_.load);
    }

    SearchReport optimise(const Model& model) {
        const auto improve = [&](const Assignment& values) {
            const Value cost = cost_of(puzzle_, keep(values));
            if (hooks_.on_improvement)
                hooks_.on_improvement(puzzle_.as<HasObjective>()->maximises() ? -cost : cost);
            return cost;
        };
        const auto tell_bounds = [&](std::optional<Value> best, Value least) {
            if (hooks_.on_bounds) hooks_.on_bounds(best, least);
        };
        const std::optional<Assignment> start = initial_solution(plan_, puzzle_);
        return minimise(model, start ? std::optional(improve(*start)) : std::nullopt, plan_.config,
                        resources_, improve, hooks_.load, tell_bounds);
    }

    const Plan& plan_;
    const Puzzle& puzzle_;
    const Resources& resources_;
    const RunHooks& hooks_;
    Result result_;
};

/// The whole story: a contradiction, else the specialist, else the model and an engine.
Result run_stages(const Plan& plan, const Puzzle& puzzle, const Resources& resources, const RunHooks& hooks) {
    if (plan.checks_contradiction) {
        std::optional<std::string> reason =
            plan.takes_shortcuts ? contradiction(puzzle, resources.deadline) : puzzle.clash();
        if (reason) return contradicted(plan, std::move(*reason));
    }
    if (plan.specialist != nullptr) {
        const Stopwatch watch;
        if (std::optional<Answer> answer = plan.specialist->run(puzzle, plan.goal(), resources)) {
            answer->seconds = watch.seconds();
            return result_of(plan, puzzle, std::move(*answer));
        }
    }
    if (!plan.runs_engine) return {.run = {{plan}}};
    if (hooks.model != nullptr) return ModelSearch(plan, puzzle, resources, hooks).run(*hooks.model);
    if (with_unbounded_variable(puzzle) != nullptr)
        return run_in_widening_ranges(plan, puzzle, resources, hooks);
    Model built = puzzle.model({plan.use, resources.deadline, plan.takes_shortcuts, plan.config.learning});
    const bool wants_number_alone = plan.use == Use::count && !hooks.on_solution && !plan.config.trace_limit;
    const auto* orbits = wants_number_alone && plan.takes_shortcuts ? puzzle.as<HasOrbits>() : nullptr;
    const int orbit = orbits != nullptr ? orbits->keep_one_of_each_orbit(built) : 1;
    const DeferredDelete model(std::make_shared<const Model>(std::move(built)), resources);
    return ModelSearch(plan, puzzle, resources, hooks).run(*model, orbit);
}

}  // namespace

Result run(const Plan& plan, const Puzzle& puzzle, const Resources& resources, const RunHooks& hooks) {
    const std::optional<UsageMeter> meter =
        plan.measures_usage ? std::make_optional<UsageMeter>() : std::nullopt;
    const Stopwatch watch;
    Result result;
    try {
        result = run_stages(plan, puzzle, resources, hooks);
    } catch (const Stopped& stop) {
        result = stopped_early(plan, puzzle, stop.what());
    }
    result.run->seconds = watch.seconds();
    if (meter) result.run->usage = meter->read();
    return result;
}

Result accept_answer(const Plan& plan, const Puzzle& puzzle, Answer answer) {
    // Only a puzzle without a solution can have a clash to name.
    std::optional<std::string> clash = answer.solution ? std::nullopt : puzzle.clash();
    return clash ? contradicted(plan, std::move(*clash)) : result_of(plan, puzzle, std::move(answer));
}

Assignment checked_solution(const Puzzle& puzzle, Assignment values) {
    values.resize(puzzle.variable_count());
    if (const auto broken = puzzle.broken_rule(values))
        throw InternalError("an answer failed its check: " + *broken);
    return values;
}

std::optional<Assignment> look_for_another(const Kind& kind, const Puzzle& puzzle, const Assignment& solution,
                                           const Deadline& deadline) {
    if (kind.specialists.second_solution == nullptr) return std::nullopt;
    std::optional<Assignment> other;
    try {
        other = kind.specialists.second_solution(puzzle, solution, deadline);
    } catch (const Stopped&) {
        return std::nullopt;
    }
    if (other == solution) throw InternalError("a second solution is the first again");
    return other ? std::optional(checked_solution(puzzle, std::move(*other))) : std::nullopt;
}

bool has_only_one_solution(const Options& options, const Kind& kind, const Puzzle& puzzle,
                           const Resources& resources) {
    Options counting = options;
    counting.use = Use::count;
    counting.limit = 2;
    const Result result = run(make_plan(counting, kind, &puzzle), puzzle, resources);
    if (result.status == Status::unknown) throw Stopped(result.message);
    return result.count.value().solutions == "1";
}

Claim checked_claim(const Kind& kind, const Puzzle& puzzle, Claim claim) {
    if (!claim.flaw.empty() || !claim.error.empty()) return claim;
    if (!claim.stated) return {claim.solution, puzzle.broken_rule(claim.solution).value_or(""), {}};

    const HasUnboundedVariables* unbounded = with_unbounded_variable(puzzle);
    Model rest = unbounded != nullptr
                     ? unbounded->part({Use::count}, HasUnboundedVariables::most_bits, std::nullopt).model
                     : puzzle.model({Use::count});
    for (const Condition& condition : *claim.stated) rest.add({Clause{{condition}}});
    const Result found =
        run(make_plan({.allows_specialist = false}, kind, &puzzle), puzzle, {}, {.model = &rest});
    if (found.solution) return {*found.solution, {}, {}};
    if (found.status == Status::unknown) return {{}, {}, found.message};
    if (std::ssize(counted_variables(puzzle)) < puzzle.variable_count())
        return {{},
                fmt::format("no values{} of the variables that are not printed go with these",
                            unbounded != nullptr ? " between -2^62 and 2^62" : ""),
                {}};
    return {{},
            puzzle.broken_rule(claim.solution).value_or("variables that must agree have different values"),
            {}};
}

}  // namespace puzzlesat::solve
