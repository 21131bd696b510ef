#pragma once

#include "workflows/commands.hpp"
#include "workflows/generate/specimen_stream.hpp"

namespace puzzlesat {

/// Writes the puzzles, and their answers if those are wanted, as SVG pages to print.
ExitCode print_sheets(const Job& job, const GenerateOptions& options, SpecimenStream& stream);

}  // namespace puzzlesat
