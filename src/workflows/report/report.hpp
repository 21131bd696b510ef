#pragma once

#include <span>
#include <string>

#include "workflows/commands.hpp"
#include "workflows/report/findings.hpp"

namespace puzzlesat {

/// On standard error. The exit code is 4 if verdicts conflict.
ExitCode tell_warnings(const Findings& findings, Absences absences);

/// An empty path is standard output. Throws UserError.
void write_report(std::span<const Findings> all, const std::string& path, const ReportOptions& options);

}  // namespace puzzlesat
