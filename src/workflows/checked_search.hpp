#pragma once

#include <string_view>
#include <vector>

#include "workflows/reporter.hpp"

namespace puzzlesat {

/// The puzzle's own part of an assignment, once it has passed the puzzle's rule checker. Every solution
/// comes through here before it is printed or counted. Throws InternalError if it breaks a rule.
Assignment checked_solution(const Puzzle& puzzle, Assignment values);

/// Visits the solutions of the puzzle's model, each checked, and returns the status, its reason and what the
/// run cost.
Record search_model(const Puzzle& puzzle, const Model& model, const Config& config, const Deadline& deadline,
                    const SolutionVisitor& visit, const EngineLoader& load = load_engine);

/// The same as the job says, with its trace. A puzzle that already breaks a rule needs no search.
Record search_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const SolutionVisitor& visit);

/// Adds the CSV columns that tell of a run of the job's engine.
void add_run_columns(std::vector<std::string_view>& columns, const Job& job);

/// The exit code for a command that looks for one solution.
ExitCode exit_code_of(Status status);

}  // namespace puzzlesat
