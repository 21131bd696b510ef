#include <atomic>
#include <vector>

#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/books/book.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/dimacs/proof.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

Record solve_with_proof(const Job& job, const Entry& entry, Reporter& reporter, const Resources& resources) {
    Record record = search_with_proof(job, entry, {}, reporter, resources);
    if (record.status == Status::solved) {
        reporter.tell("note",
                      "there is a solution, so there is nothing to prove; 'count' can prove it the only one");
    }
    return record;
}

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
        if (const std::optional<Value> bound = record.optimum->stated_bound()) add("objectiveBound", *bound);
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

/// As a MiniZinc solver does: each solution that the flags ask for as it is found, and then how the search
/// ended.
Record stream_solutions(const Job& job, const MiniZincFlags& flags, const Entry& entry, Reporter& reporter) {
    const bool prints_each = job.options.lists_solutions || flags.intermediate;
    std::uint64_t solutions = 0;
    const auto print = [&](const Assignment& solution) {
        reporter.write(job.kind->format.writer.draw(*entry.puzzle, {.solution = &solution}));
        reporter.flush();
    };
    reporter.print_titled("");
    const auto note = [&](const Assignment& solution) {
        if (prints_each) print(solution);
        ++solutions;
        return true;
    };
    Record record = run_on_puzzle(job, entry, reporter, job.fresh_resources(entry), {note});
    if (record.solution && !prints_each) print(*record.solution);
    if (solutions == 0) {
        reporter.write(plain_form(*job.kind, OutputFormat::text, false, entry, record));
    } else if (record.optimum
                   ? record.optimum->is_proved()
                   : job.options.lists_solutions && record.run->report.end == Enumeration::exhausted) {
        reporter.write(job.kind->protocol->end_of_search);
    } else if (!record.message.empty() && with_unbounded_variable(*entry.puzzle) != nullptr) {
        reporter.write(fmt::format("{}{}\n", job.kind->protocol->comment, printable(record.message)));
    }
    if (job.stats) reporter.write(minizinc_statistics(record, solutions));
    return record;
}

bool is_for_people(const Job& job) {
    return job.format == OutputFormat::text || job.format == OutputFormat::svg;
}

/// Prints the objective of each better solution, where the protocol has a line for that.
RunHooks improvement_printer(const Job& job, Reporter& reporter) {
    const Protocol* protocol = job.format == OutputFormat::text ? job.kind->protocol : nullptr;
    if (protocol == nullptr || !protocol->optimisation) return {};
    return {.on_improvement = [&reporter, protocol](Value objective) {
        reporter.write_progress(fmt::format("{}{}\n", protocol->optimisation->improvement, objective));
    }};
}

Record solve_one(const Job& job, const Entry& entry, Reporter& reporter) {
    const Resources resources = job.fresh_resources(entry);
    Record record = job.options.proof.is_set()
                        ? solve_with_proof(job, entry, reporter, resources)
                        : run_on_puzzle(job, entry, reporter, resources, improvement_printer(job, reporter));
    const bool is_known_unique = reporter.known_answer() && reporter.known_answer()->is_known_unique;
    const bool has_another = (is_for_people(job) || !entry.caveat.empty()) && !is_known_unique &&
                             record.solution &&
                             look_for_another(*job.kind, *entry.puzzle, *record.solution, resources.deadline);
    if (has_another)
        reporter.tell("note", "this is not the only solution; 'explain' shows where a second one differs");
    if (has_another || record.status == Status::unsatisfiable) reporter.tell_caveat();
    reporter.report(record);
    return record;
}

/// The exit code of a batch in a protocol. An unknown may be 0 there, so verdicts are kept apart from errors.
class ProtocolExit {
public:
    ExitCode note(const Record& record) {
        const Status status = record.status;
        if (!record.optimum || !record.optimum->is_proved()) are_all_optimal_ = false;
        if (status == Status::unknown) any_unknown_ = true;
        if (status == Status::unsatisfiable) any_unsatisfiable_ = true;
        return ExitCode::success;
    }

    [[nodiscard]] ExitCode code(const Protocol& protocol, ExitCode of_batch) const {
        const auto [solved, unsatisfiable, unknown, interrupted] = protocol.exit_codes;
        if (of_batch == ExitCode::unknown) return static_cast<ExitCode>(interrupted);
        if (of_batch != ExitCode::success) return of_batch;
        if (protocol.optimisation && are_all_optimal_)
            return static_cast<ExitCode>(protocol.optimisation->exit_code);
        return static_cast<ExitCode>(any_unknown_ ? unknown : any_unsatisfiable_ ? unsatisfiable : solved);
    }

private:
    std::atomic<bool> are_all_optimal_ = true;
    std::atomic<bool> any_unknown_ = false;
    std::atomic<bool> any_unsatisfiable_ = false;
};

struct SolveCommandOptions {
    MiniZincFlags flags;
    BookOptions book;
};

ExitCode solve_puzzles(Job& job, const SolveCommandOptions& options) {
    const MiniZincFlags& flags = options.flags;
    const Protocol* protocol = job.kind->protocol;
    const bool streams = protocol != nullptr && !protocol->end_of_search.empty() &&
                         job.format == OutputFormat::text && !job.options.proof.is_set();
    if (!streams && (flags.all || flags.intermediate || flags.most))
        throw UserError(
            "-a, -i and -n are for FlatZinc with text output; 'count --list' lists the solutions of any "
            "puzzle");
    check_book_options(options.book, job.format == OutputFormat::pdf);
    if (job.format == OutputFormat::pdf && job.options.proof.is_set())
        throw UserError("a proof does not go with --output pdf");
    if (job.format == OutputFormat::pdf) return print_book(job, options.book, Answers::at_the_back);
    job.options.lists_solutions = flags.all || flags.most;
    job.options.limit = flags.most;
    job.plan = make_plan(job.options, *job.kind);

    std::vector<std::string_view> columns{"name", "status", "solution"};
    add_optimum_columns(columns, *job.kind);
    columns.emplace_back("message");
    add_run_columns(columns, job);

    ProtocolExit in_protocol;
    const auto code_for = [&](const Record& record) {
        return protocol != nullptr ? in_protocol.note(record) : exit_code_of(record.status);
    };
    const auto solve = [&](const Entry& entry, Reporter& reporter) {
        return code_for(streams ? stream_solutions(job, flags, entry, reporter)
                                : solve_one(job, entry, reporter));
    };
    const ExitCode code =
        run_batch(job, {.run = solve,
                        .columns = columns,
                        .lends_cores = true,
                        .allows_block_solver = true,
                        .asks_if_unique = is_for_people(job),
                        .code_for_unknown = [&] { return code_for(Record(Status::unknown)); }});
    return protocol != nullptr ? in_protocol.code(*protocol, code) : code;
}

}  // namespace

void declare_solve(Command& command) {
    using enum OutputFormat;
    auto& options = command.own_options<SolveCommandOptions>();
    command.add_puzzle_inputs();
    command.add_formats({text, line, grid, json, csv, svg, pdf, dot, fpuzzles, link});
    add_book_options(command, options.book);
    command.add_engine_options();
    command.add_trace_options();
    command.add_proof_options("there is no solution");
    command.add_minizinc_flags(options.flags);
    command.add_examples({"puzzlesat solve examples/sudoku-16x16.txt",
                          "puzzlesat solve examples/sudoku-batch.txt --output line --time-limit 10",
                          "puzzlesat solve queens 8", "puzzlesat solve examples/coloring-australia.edges"});
    command.on_run([&options](Job& job) { return solve_puzzles(job, options); });
}

}  // namespace puzzlesat::app
