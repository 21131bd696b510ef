#include "workflows/puzzle_run.hpp"

#include <optional>
#include <utility>

#include "platform/executor.hpp"
#include "workflows/answers.hpp"
#include "workflows/tree_dot.hpp"

namespace puzzlesat {

namespace {

Record answer(const Job& job, const Entry& entry, const Question& question, const Resources& resources) {
    const Puzzle& puzzle = entry.puzzle->as_searched(question.config);
    if (std::optional<std::string> contradiction = puzzle.contradiction(resources.deadline)) {
        Record record = Record::with_status(Status::unsatisfiable, std::move(*contradiction));
        record.run = {job.config, {}, 0};
        record.run->report.settle(job.config);
        return record;
    }
    if (entry.answer) return kernel_record(puzzle, *entry.answer, question.config);
    if (question.suits_kernel) {
        if (std::optional<Record> record = ask_kernel(puzzle, question.goal, question.config, resources))
            return std::move(*record);
    }
    const DeferredDelete model(
        std::make_shared<const Model>(puzzle.model(question.goal.use, resources.deadline)), resources);
    if (model->objective() && !job.trace_path.empty())
        throw Refusal("--trace draws one search, and finding an optimum takes many");
    return question.search(*model, resources);
}

/// The tree of a run in which no search began.
SearchTree bare_root(Status status) {
    SearchTree tree;
    if (status == Status::solved) tree.nodes.front().fate = SearchTree::Fate::solution;
    if (status == Status::unsatisfiable) tree.nodes.front().fate = SearchTree::Fate::dead_end;
    return tree;
}

}  // namespace

Record run_on_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const Question& question,
                     const Resources& resources) {
    std::optional<OutputFile> trace;  // Opened first, so that a bad path costs no search.
    if (!job.trace_path.empty()) trace.emplace(reporter.trace_path());
    const Stopwatch watch;
    Record record;
    try {
        record = answer(job, entry, question, resources);
    } catch (const Stopped& stop) {
        record = record_without_search(*entry.puzzle, question.goal.use, job.config, stop.what());
    }
    record.run->seconds = watch.seconds() + (entry.answer ? entry.answer->seconds : 0);
    if (!trace) return record;

    const SearchTree tree = std::move(record.run->report.tree).value_or(bare_root(record.status));
    write_dot(*trace, tree, entry);
    trace->commit();
    if (tree.truncated) {
        reporter.tell("note", "the trace is truncated; --trace-limit allows more nodes");
    } else if (tree.nodes.size() == 1 && record.status != Status::unknown && !reporter.layout().several) {
        reporter.tell("note", "the puzzle was settled before any decision, so the trace is one node");
    }
    return record;
}

void add_run_columns(std::vector<std::string_view>& columns, const Job& job) {
    columns.insert(columns.end(), {"engine", "seconds"});
    for (const CounterRow& row : counter_rows) {
        if (row.applies_to(job.config)) columns.push_back(row.name);
    }
}

}  // namespace puzzlesat
