#pragma once

#include <span>
#include <string>

#include "app/job.hpp"
#include "experiments/report/findings.hpp"
#include "experiments/report/options.hpp"
#include "operations/comparison.hpp"

namespace puzzlesat::app {

class Command;

/// Each has a file of its own.
void declare_solve(Command& command);
void declare_count(Command& command);
void declare_compare(Command& command);
void declare_show(Command& command);
void declare_verify(Command& command);
void declare_encode(Command& command);
void declare_decode(Command& command);
void declare_generate(Command& command);
void declare_explain(Command& command);
void declare_rate(Command& command);
void declare_study(Command& command);
void declare_report(Command& command);

// What some of them do, for callers that have a Job already. Each throws UserError if it cannot start or
// write.

struct CompareOptions : Lineup {
    bool each = false;
    bool summary = false;
    std::string save_to;
};
ExitCode compare_engines(Job job, const CompareOptions& options);

ExitCode report_results(const Job& job, const ReportOptions& options);

/// Pairs the job's puzzles, in order, with the solutions in a path, "-" or an argument.
ExitCode verify_solutions(const Job& job, const std::string& solutions);

/// The job's inputs are not used: the CNF holds its puzzle, and names its kind.
ExitCode decode_answer(Job job, const std::string& cnf_path, const std::string& answer_path);

/// On standard error. The exit code is 4 if verdicts conflict.
ExitCode tell_warnings(const Findings& findings, Absences absences);

/// An empty path is standard output. Throws UserError.
void write_report(std::span<const Findings> all, const std::string& path, const ReportOptions& options);

/// That of the options, or else the one that the name promises. Throws UserError if they do not go together.
ReportFormat report_format_for(std::string_view option, const std::string& path,
                               const ReportOptions& options);

}  // namespace puzzlesat::app
