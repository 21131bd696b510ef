#include "workflows/checked_search.hpp"

#include <optional>
#include <utility>

#include "workflows/tree_dot.hpp"

namespace puzzlesat {

namespace {

Record search_as_told(const Job& job, const Puzzle& puzzle, const SolutionVisitor& visit) {
    const Stopwatch watch;
    const Deadline deadline = job.start_clock();
    Record record;
    if (std::optional<std::string> contradiction = puzzle.contradiction()) {
        record = Record::with_status(Status::unsatisfiable, std::move(*contradiction));
        record.run = {job.config, {}, 0};
        record.run->report.settle(job.config.effective_engine());
    } else {
        record = search_model(puzzle, puzzle.model(), job.config, deadline, visit);
    }
    record.run->seconds = watch.seconds();
    return record;
}

/// The tree of a run in which no search began.
SearchTree bare_root(Status status) {
    SearchTree tree;
    if (status == Status::solved) tree.nodes.front().fate = SearchTree::Fate::solution;
    if (status == Status::unsatisfiable) tree.nodes.front().fate = SearchTree::Fate::dead_end;
    return tree;
}

}  // namespace

Assignment checked_solution(const Puzzle& puzzle, Assignment values) {
    values.resize(puzzle.variable_count());
    if (const auto broken = puzzle.broken_rule(values)) {
        throw InternalError("an answer failed its check: " + *broken);
    }
    return values;
}

Record search_model(const Puzzle& puzzle, const Model& model, const Config& config, const Deadline& deadline,
                    const SolutionVisitor& visit, const EngineLoader& load) {
    const Stopwatch watch;
    std::vector<Var> own(puzzle.variable_count());
    for (int i = 0; i < std::ssize(own); ++i) own[i] = Var{i};
    const auto check_and_visit = [&](const Assignment& values) {
        return visit(checked_solution(puzzle, values));
    };
    SearchReport report = search(model, own, config, deadline, check_and_visit, load);
    Record record = Record::with_status(status_of(report.verdict()), report.obstacle);
    record.run = {config, std::move(report), watch.seconds()};
    return record;
}

Record search_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const SolutionVisitor& visit) {
    if (job.trace_path.empty()) return search_as_told(job, *entry.puzzle, visit);

    OutputFile trace(reporter.trace_path());  // Opened first, so that a bad path costs no search.
    Record record = search_as_told(job, *entry.puzzle, visit);
    const SearchTree tree = std::move(record.run->report.tree).value_or(bare_root(record.status));
    write_dot(trace, tree, entry);
    trace.commit();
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
        if (row.engine == job.config.effective_engine()) columns.push_back(row.name);
    }
}

ExitCode exit_code_of(Status status) {
    switch (status) {
        case Status::solved:
            return ExitCode::success;
        case Status::unsatisfiable:
            return ExitCode::no_solution;
        case Status::invalid:
            return ExitCode::bad_input;
        case Status::unknown:
            break;
    }
    return ExitCode::unknown;
}

}  // namespace puzzlesat
