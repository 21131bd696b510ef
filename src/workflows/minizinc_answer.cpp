#include "workflows/minizinc_answer.hpp"

#include <fmt/format.h>

#include "workflows/answers.hpp"
#include "workflows/puzzle_run.hpp"

namespace puzzlesat {

namespace {

/// Under the names that MiniZinc's handbook gives, where it has one.
std::string minizinc_statistics(const Record& record, std::uint64_t solutions) {
    const Record::Run& run = record.run.value();
    std::string text;
    const auto add = [&](std::string_view name, auto value) {
        text += fmt::format("%%%mzn-stat: {}={}\n", name, value);
    };
    add("solutions", solutions);
    if (record.optimum) {
        add("objective", record.optimum->stated(record.optimum->objective));
        add("objectiveBound", record.optimum->stated(record.optimum->lower_bound));
    }
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = run.report.counters.*row.member;
        const bool is_failure = row.member == &Counters::conflicts || row.member == &Counters::dead_ends;
        if (count && run.has(row))
            add(is_failure ? "failures" : row.name == "variables" ? "boolVariables" : row.name, *count);
    }
    add("initTime", fmt::format("{:.6f}", run.seconds - run.report.solve_seconds));
    add("solveTime", fmt::format("{:.6f}", run.report.solve_seconds));
    return text + "%%%mzn-stat-end\n";
}

}  // namespace

void answer_as_minizinc(const Job& job, const SolveOptions& options, const Entry& entry, Reporter& reporter) {
    const Puzzle& puzzle = *entry.puzzle;
    std::uint64_t solutions = 0;
    bool has_printed = false;
    const auto print = [&](const Assignment& solution) {
        reporter.write(puzzle.draw({.solution = &solution}));
        reporter.flush();
        has_printed = true;
    };
    const auto search = [&](const Model& model, const Resources& resources) {
        const bool prints_each = options.all || options.most || (options.intermediate && model.objective());
        const auto note = [&](const Assignment& solution) {
            if (prints_each) print(solution);
            return ++solutions != options.most;
        };
        return prints_each && !model.objective()
                   ? visit_solutions(puzzle, model, job.config, resources, note)
                   : find_solution(puzzle, model, job.config, resources, load_engine, note);
    };
    reporter.print_titled("");
    const Record record = run_on_puzzle(job, entry, reporter, {{Use::solve}, false, job.config, search},
                                        job.start_clock(entry));
    const bool was_listing = has_printed && !record.optimum;
    if (record.solution && !has_printed) print(*record.solution);
    if (!has_printed) {
        reporter.write(plain_form(*job.kind, OutputFormat::text, false, entry, record));
    } else if (record.optimum ? record.optimum->is_proved()
                              : was_listing && record.run->report.end == Enumeration::exhausted) {
        reporter.write("==========\n");
    }
    if (job.stats) reporter.write(minizinc_statistics(record, solutions));
}

}  // namespace puzzlesat
