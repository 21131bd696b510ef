#pragma once

#include <span>
#include <string>

#include "app/commands/commands.hpp"
#include "experiments/report/findings.hpp"

namespace puzzlesat::app {

/// On standard error. The exit code is 4 if verdicts conflict.
ExitCode tell_warnings(const Findings& findings, Absences absences);

/// An empty path is standard output. Throws UserError.
void write_report(std::span<const Findings> all, const std::string& path, const ReportOptions& options);

/// That of the options, or else the one that the name promises. Throws UserError if they do not go together.
ReportFormat report_format_for(std::string_view option, const std::string& path,
                               const ReportOptions& options);

}  // namespace puzzlesat::app
