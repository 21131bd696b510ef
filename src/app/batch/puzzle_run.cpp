#include <array>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/lessons/traces.hpp"
#include "operations/record.hpp"
#include "platform/executor.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

Record run_on_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const Resources& resources,
                     const RunHooks& hooks) {
    if (reporter.known_answer()) return accept_answer(job.plan, *entry.puzzle, *reporter.known_answer());

    std::optional<OutputFile> trace;  // Opened first, so that a bad path costs no search.
    if (!job.trace_path.empty()) trace.emplace(reporter.trace_path());
    RunHooks with_status = hooks;
    with_status.on_bounds = [&](std::optional<Value> best, Value least) {
        const bool maximises = entry.puzzle->as<HasObjective>()->maximises();
        const int sign = maximises ? -1 : 1;
        reporter.show_status(fmt::format("{}, none {} than {}",
                                         best ? fmt::format("best {}", sign * *best) : "no solution yet",
                                         maximises ? "higher" : "lower", sign * least));
    };
    Record record =
        run(make_plan(job.options, *job.kind, entry.puzzle.get()), *entry.puzzle, resources, with_status);
    if (!trace) return record;

    const std::array runs{TracedRun(job.options, record)};
    write_trace(*trace, job, entry, runs, reporter);
    trace->commit();
    return record;
}

bool is_unique(const Job& job, const Entry& entry, const Reporter& reporter, const Resources& resources) {
    return (reporter.known_answer() && reporter.known_answer()->is_known_unique) ||
           has_only_one_solution(job.options, *job.kind, *entry.puzzle, resources);
}

}  // namespace puzzlesat::app
