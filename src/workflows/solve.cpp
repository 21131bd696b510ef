#include <atomic>
#include <vector>

#include "workflows/answers.hpp"
#include "workflows/batch.hpp"
#include "workflows/commands.hpp"
#include "workflows/minizinc_answer.hpp"
#include "workflows/proving.hpp"
#include "workflows/puzzle_run.hpp"

namespace puzzlesat {

namespace {

/// Errors keep their codes.
ExitCode as_in_sat_competition(ExitCode code) {
    if (code == ExitCode::success) return ExitCode::satisfiable_formula;
    if (code == ExitCode::no_solution) return ExitCode::unsatisfiable_formula;
    return code == ExitCode::unknown ? ExitCode::success : code;
}

Record solve_with_proof(const Job& job, const Entry& entry, Reporter& reporter, const Resources& resources) {
    Record record = search_with_proof(job, entry, {}, reporter, resources);
    if (record.status == Status::solved) {
        reporter.tell("note",
                      "there is a solution, so there is nothing to prove; 'count' can prove it the only one");
    }
    return record;
}

}  // namespace

ExitCode solve_puzzles(const Job& job, const SolveOptions& options) {
    const bool is_minizinc =
        job.kind->follows_minizinc && job.format == OutputFormat::text && !job.proof.is_set();
    if (!is_minizinc && (options.all || options.intermediate || options.most))
        throw UserError(
            "-a, -i and -n are for FlatZinc with text output; 'count --list' lists the solutions of any "
            "puzzle");
    std::vector<std::string_view> columns{"name", "status", "solution"};
    if (!job.kind->cost_unit.empty()) columns.insert(columns.end(), {"objective", "lower_bound", "optimal"});
    if (job.kind->follows_minizinc) columns.emplace_back("upper_bound");
    columns.emplace_back("message");
    add_run_columns(columns, job);

    // In the competition's codes and MiniZinc's an unknown is 0, so it must not outrank bad input.
    std::atomic<bool> any_unknown = false;
    const auto code_for_unknown = [&] {
        any_unknown = true;
        return job.kind->follows_sat_competition || job.kind->follows_minizinc ? ExitCode::success
                                                                               : ExitCode::unknown;
    };
    const Config& config = job.config;
    const bool is_for_people = job.format == OutputFormat::text || job.format == OutputFormat::svg;
    const auto solve = [&](const Entry& entry, Reporter& reporter) {
        if (is_minizinc) {
            answer_as_minizinc(job, options, entry, reporter);
            return ExitCode::success;
        }
        const auto search = [&](const Model& model, const Resources& resources) {
            return find_solution(*entry.puzzle, model, config, resources);
        };
        const Resources resources = job.start_clock(entry);
        const Record record =
            job.proof.is_set()
                ? solve_with_proof(job, entry, reporter, resources)
                : run_on_puzzle(job, entry, reporter, {{Use::solve}, true, config, search}, resources);
        const bool is_known_unique = entry.answer && entry.answer->is_known_unique;
        if (is_for_people && !is_known_unique && record.solution &&
            look_for_another(*entry.puzzle, *record.solution, resources))
            reporter.tell("note",
                          "this is not the only solution; 'explain' shows where a second one differs");
        reporter.report(record);
        if (job.kind->follows_minizinc) return ExitCode::success;
        return record.status == Status::unknown ? code_for_unknown() : exit_code_of(record.status);
    };
    const ExitCode code =
        run_batch(job, {.run = solve,
                        .columns = columns,
                        .lends_cores = true,
                        .kernel_goal = KernelGoal{.use = Use::solve, .asks_if_unique = is_for_people},
                        .code_for_unknown = code_for_unknown});
    if (!job.kind->follows_sat_competition) return code;
    return as_in_sat_competition(any_unknown && code < ExitCode::bad_input ? ExitCode::unknown : code);
}

}  // namespace puzzlesat
