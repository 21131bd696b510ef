#include "workflows/answers.hpp"

#include <utility>

#include "engines/minimise.hpp"

namespace puzzlesat {

namespace {

Record record_of(SearchReport report, const Config& config, const Stopwatch& watch) {
    Record record = Record::with_status(status_of(report.verdict()), report.stop_reason);
    if (report.objective) record.optimum = {*report.objective, report.lower_bound.value_or(0)};
    record.run = {config, std::move(report), watch.seconds()};
    return record;
}

}  // namespace

Assignment checked_solution(const Puzzle& puzzle, Assignment values) {
    values.resize(puzzle.variable_count());
    if (const auto broken = puzzle.broken_rule(values)) {
        throw InternalError("an answer failed its check: " + *broken);
    }
    return values;
}

Record find_solution(const Puzzle& puzzle, const Model& model, const Config& config,
                     const Resources& resources, const EngineLoader& load, const SolutionVisitor& seen) {
    const Stopwatch watch;
    std::optional<Assignment> best;
    const auto keep = [&](Assignment values) {
        values.resize(puzzle.variable_count());
        best = checked_solution(puzzle, puzzle.polished(std::move(values)));
        if (seen) seen(*best);
        return puzzle.cost(*best);
    };
    SearchReport report;
    if (model.objective()) {
        const std::optional<Assignment> start = puzzle.as_searched(config).head_start();
        report = minimise(model, start ? std::optional(keep(*start)) : std::nullopt, config, resources, keep,
                          load);
    } else {
        const auto keep_first = [&](const Assignment& values) {
            keep(values);
            return false;
        };
        report = search(model, puzzle.own_variables(), config, resources, keep_first, load);
    }
    Record record = record_of(std::move(report), config, watch);
    if (record.optimum) record.optimum->maximises = puzzle.maximises();
    record.solution = std::move(best);
    return record;
}

Record visit_solutions(const Puzzle& puzzle, const Model& model, const Config& config,
                       const Resources& resources, const SolutionVisitor& visit, const EngineLoader& load) {
    const Stopwatch watch;
    const auto check_and_visit = [&](const Assignment& values) {
        const Assignment solution = checked_solution(puzzle, values);
        return !puzzle.is_counted(solution) || visit(solution);
    };
    return record_of(search(model, puzzle.counted_variables(), config, resources, check_and_visit, load),
                     config, watch);
}

std::optional<Assignment> look_for_another(const Puzzle& puzzle, const Assignment& solution,
                                           const Resources& resources) {
    std::optional<Assignment> other;
    try {
        other = puzzle.other_solution(solution, resources.deadline);
    } catch (const Stopped&) {
        return std::nullopt;
    }
    if (other == solution) throw InternalError("a second solution is the first again");
    return other ? std::optional(checked_solution(puzzle, std::move(*other))) : std::nullopt;
}

Record record_without_search(const Puzzle& puzzle, Use use, const Config& config, std::string reason) {
    Record record = Record::with_status(Status::unknown, std::move(reason));
    record.run = {config, {}, 0};
    if (std::optional<Assignment> start =
            use == Use::solve ? puzzle.as_searched(config).head_start() : std::nullopt) {
        record.status = Status::solved;
        record.solution = checked_solution(puzzle, puzzle.polished(std::move(*start)));
        record.optimum = {puzzle.cost(*record.solution), 0};
    }
    return record;
}

std::optional<Record> ask_kernel(const Puzzle& puzzle, KernelGoal goal, const Config& config,
                                 const Resources& resources) {
    const Stopwatch watch;
    std::optional<KernelAnswer> answer =
        config.allows_kernel ? puzzle.run_kernel(goal, config, resources) : std::nullopt;
    if (!answer) return std::nullopt;
    answer->seconds = watch.seconds();
    return kernel_record(puzzle, std::move(*answer), config);
}

Record kernel_record(const Puzzle& puzzle, KernelAnswer answer, const Config& config) {
    Record record;
    record.run = {config, {}, answer.seconds, answer.name};
    record.run->report.counters.steps = answer.steps;
    record.run->report.solve_seconds = answer.seconds;
    if (answer.solution)
        record.solution = checked_solution(puzzle, puzzle.polished(std::move(*answer.solution)));
    if (answer.lower_bound) record.optimum = {puzzle.cost(record.solution.value()), *answer.lower_bound};
    if (record.optimum && record.optimum->objective < record.optimum->lower_bound)
        throw InternalError("a solution's cost lies below the lower bound");
    if (answer.count) {
        record.count = {answer.count->to_string(), answer.stop_reason.empty()};
        record.solution.reset();
    }

    const bool found_any = record.count ? record.count->solutions != "0" : record.solution.has_value();
    record.status = found_any ? Status::solved : Status::unsatisfiable;
    record.message = std::move(answer.stop_reason);
    if (!record.message.empty() && !record.optimum) record.status = Status::unknown;
    return record;
}

}  // namespace puzzlesat
