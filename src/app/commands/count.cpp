#include <string_view>
#include <vector>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/dimacs/proof.hpp"
#include "base/text.hpp"
#include "solve/run.hpp"

namespace puzzlesat::app {

namespace {

/// `further` is the search for a solution beyond a complete count.
void add_proof(const Record& further, Record& total) {
    if (further.status == Status::solved)
        throw InternalError("the formula has a solution that the count missed");
    total.proof = further.proof;
    if (further.proof) return;
    total.status = Status::unknown;
    total.message = further.message + " before the proof was done";
}

ExitCode count_one(const Job& job, const Entry& entry, Reporter& reporter) {
    const bool lists = job.options.lists_solutions;
    const Resources resources = job.fresh_resources(entry);
    std::vector<Assignment> known;
    const auto note = [&](const Assignment& solution) {
        if (job.options.proof.is_set()) known.push_back(solution);
        if (lists) {
            reporter.report(Result{.status = Status::solved, .solution = solution});
            reporter.flush();
        }
        return true;
    };
    Record total = run_on_puzzle(job, entry, reporter, resources,
                                 {lists || job.options.proof.is_set() ? SolutionVisitor(note) : nullptr});
    const std::string number = total.count.value().solutions;
    const bool complete = total.count->complete;

    if (number != "1" && (complete || number != "0")) reporter.tell_caveat();
    if (job.options.proof.is_set() && complete) {
        add_proof(search_with_proof(job, entry, known, reporter, resources), total);
    } else if (job.options.proof.is_set()) {
        reporter.tell("note", "the count is not complete, so there is no proof");
    }
    if (job.format == OutputFormat::text && !complete && total.status == Status::solved) {
        total.message = "stopped at --limit";
    }

    if (job.format == OutputFormat::line && total.status == Status::unknown) {
        total.message += " after " + number + (number == "1" ? " solution" : " solutions");
    }

    // A list of bare solutions has no room for a total; it ends in a status only if it is empty or cut short.
    const bool bare_list = lists && (job.format == OutputFormat::line || job.format == OutputFormat::grid);
    if (bare_list) total.count.reset();
    if (!bare_list || total.status != Status::solved) {
        reporter.report(total);
    } else if (job.stats) {
        reporter.tell("stats", describe_run(*total.run));
    }
    return total.status == Status::unknown ? ExitCode::unknown : ExitCode::success;
}

ExitCode count_solutions(const Job& job) {
    if (job.format == OutputFormat::grid && !job.options.lists_solutions)
        throw UserError("--output grid needs --list: a count is no grid");
    std::vector<std::string_view> columns{"name", "status", "count", "complete", "message"};
    add_run_columns(columns, job);
    if (job.options.lists_solutions) columns.emplace_back("solution");

    if (job.kind->protocol != nullptr && job.kind->protocol->count != nullptr)
        columns.emplace_back("weighted_count");
    const auto count = [&](const Entry& entry, Reporter& reporter) {
        return count_one(job, entry, reporter);
    };
    return run_batch(job,
                     {.run = count, .columns = columns, .lends_cores = true, .allows_block_solver = true});
}

}  // namespace

void declare_count(Command& command) {
    using enum OutputFormat;
    command.add_puzzle_inputs();
    command.set_use(Use::count);
    command.add_limit("--limit", command.options().limit, "Stop at this many solutions");
    command.add_flag("--list", command.options().lists_solutions, "Print each solution as well");
    command.add_formats({text, line, grid, json, csv});
    command.add_engine_options();
    command.add_trace_options();
    command.add_proof_options("there is no further solution");
    command.add_examples({"puzzlesat count examples/sudoku-batch.txt --limit 2",
                          "puzzlesat count .2.4.4.221434321 --list", "puzzlesat count queens 8 --distinct"});
    command.on_run(count_solutions);
}

}  // namespace puzzlesat::app
