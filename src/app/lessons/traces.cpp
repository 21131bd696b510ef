#include "app/lessons/traces.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "app/lessons/lesson.hpp"

namespace puzzlesat::app {

namespace {

/// The tree of a run in which no search began.
SearchTree bare_root(Status status) {
    SearchTree tree;
    if (status == Status::solved) tree.nodes.front().fate = SearchTree::Fate::solution;
    if (status == Status::unsatisfiable) tree.nodes.front().fate = SearchTree::Fate::dead_end;
    return tree;
}

}  // namespace

TracedRun::TracedRun(const Options& options, Result& result)
    : title(options.engine.spelled()),
      tree(result.run && result.run->report.tree ? std::move(*result.run->report.tree)
                                                 : bare_root(result.status)),
      status(result.status) {}

void write_trace(TextSink& out, const Job& job, const Entry& entry, std::span<const TracedRun> runs,
                 Reporter& reporter) {
    std::vector<Lesson> lessons;
    for (const TracedRun& run : runs) lessons.emplace_back(run, *job.kind, *entry.puzzle);
    const std::string place = entry.where.to_string();
    const std::string title = fmt::format("{} {}", job.kind->name, place);
    switch (job.trace_format) {
        case TraceFormat::dot:
            out.write(tree_as_dot(lessons.front(), place));
            break;
        case TraceFormat::svg:
            out.write(tree_as_svg(lessons.front(), title));
            break;
        case TraceFormat::text:
            out.write(lesson_as_text(lessons.front(), title));
            break;
        case TraceFormat::html:
            out.write(lessons_as_page(lessons, title));
            break;
    }

    const SearchTree& tree = runs.front().tree;
    if (std::ranges::any_of(runs, [](const TracedRun& run) { return run.tree.truncated; })) {
        reporter.tell("note", fmt::format("the trace is truncated; --trace-limit allows more {}",
                                          job.trace_format == TraceFormat::dot ? "nodes" : "steps"));
    } else if (tree.nodes.size() == 1 && tree.events.empty() && runs.front().status != Status::unknown &&
               !reporter.layout().several) {
        reporter.tell("note", "the puzzle was settled before any decision, so the trace is one node");
    }
}

void write_side_by_side(const Job& job, const Entry& entry, std::span<Trial> trials, Reporter& reporter) {
    std::vector<TracedRun> runs;
    for (Trial& trial : trials) {
        const Configuration& configuration = *trial.configuration;
        if (!configuration.options.trace_limit) continue;
        if (trial.result.status == Status::invalid) throw Refusal(trial.result.message);
        runs.emplace_back(configuration.options, trial.result).title = configuration.label();
    }
    if (runs.empty()) return;
    OutputFile file(reporter.trace_path());
    write_trace(file, job, entry, runs, reporter);
    file.commit();
}

}  // namespace puzzlesat::app
