#include <atomic>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "workflows/answers.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"
#include "workflows/proving.hpp"
#include "workflows/puzzle_run.hpp"

namespace puzzlesat {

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

/// A kernel may count past it.
void hold_to_limit(std::uint64_t limit, Record& total) {
    if (!total.count || parse_integer<std::uint64_t>(total.count->solutions).value_or(limit) < limit) return;
    total.count = {std::to_string(limit), false};
    total.status = Status::solved;
    total.message.clear();
}

ExitCode count_one(const Job& job, const CountOptions& options, const Config& config, const Entry& entry,
                   Reporter& reporter) {
    const Resources clock = job.start_clock(entry);
    std::vector<Assignment> known;
    std::uint64_t found = 0;
    const auto note = [&](const Assignment& solution) {
        if (job.proof.is_set()) known.push_back(solution);
        if (options.list) {
            Record listed = Record::with_status(Status::solved);
            listed.solution = solution;
            reporter.report(listed);
            reporter.flush();
        }
        return ++found != options.limit;
    };
    const auto search = [&](const Model& model, const Resources& resources) {
        return visit_solutions(*entry.puzzle, model, config, resources, note);
    };
    Record total = run_on_puzzle(job, entry, reporter,
                                 {{Use::count, options.limit}, !options.list, config, search}, clock);
    if (options.limit) hold_to_limit(*options.limit, total);

    const bool complete =
        total.count ? total.count->complete : total.run->report.end == Enumeration::exhausted;
    if (job.proof.is_set() && complete) {
        add_proof(search_with_proof(job, entry, known, reporter, clock), total);
    } else if (job.proof.is_set()) {
        reporter.tell("note", "the count is not complete, so there is no proof");
    }
    if (job.format == OutputFormat::text && !complete && total.status == Status::solved) {
        total.message = "stopped at --limit";
    }

    if (job.format == OutputFormat::line && total.status == Status::unknown) {
        const std::string number = total.count ? total.count->solutions : std::to_string(found);
        total.message += " after " + number + (number == "1" ? " solution" : " solutions");
    }

    // A list of bare solutions has no room for a total; it ends in a status only if it is empty or cut short.
    const bool bare_list =
        options.list && (job.format == OutputFormat::line || job.format == OutputFormat::grid);
    if (!bare_list && !total.count) total.count = {std::to_string(found), complete};
    if (!bare_list || total.status != Status::solved) {
        reporter.report(total);
    } else if (job.stats) {
        reporter.tell("stats", describe_run(*total.run));
    }
    return total.status == Status::unknown ? ExitCode::unknown : ExitCode::success;
}

}  // namespace

ExitCode count_solutions(const Job& job, const CountOptions& options) {
    if (job.format == OutputFormat::grid && !options.list) {
        throw UserError("--output grid needs --list: a count is no grid");
    }
    std::vector<std::string_view> columns{"name", "status", "count", "complete", "message"};
    add_run_columns(columns, job);
    if (options.list) columns.emplace_back("solution");
    const Config& config = job.config;
    const auto count = [&](const Entry& entry, Reporter& reporter) {
        return count_one(job, options, config, entry, reporter);
    };
    Task task{.run = count, .columns = columns, .lends_cores = true};
    if (!options.list) task.kernel_goal = {Use::count, options.limit};
    return run_batch(job, task);
}

}  // namespace puzzlesat
