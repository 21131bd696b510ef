#pragma once

#include <optional>

#include "workflows/record.hpp"

namespace puzzlesat {

// Ways to get a puzzle's solutions. Each solution passes the puzzle's rule checker first, and each function
// throws InternalError if one does not.

/// The puzzle's own part of an assignment.
Assignment checked_solution(const Puzzle& puzzle, Assignment values);

/// One solution of the model for `solve` of `puzzle.as_searched(config)`, or the cheapest if that has an
/// objective. `seen` gets each on the way, and cannot stop the search.
Record find_solution(const Puzzle& puzzle, const Model& model, const Config& config,
                     const Resources& resources, const EngineLoader& load = load_engine,
                     const SolutionVisitor& seen = {});

/// Each solution that counts, of its model for `count`.
Record visit_solutions(const Puzzle& puzzle, const Model& model, const Config& config,
                       const Resources& resources, const SolutionVisitor& visit,
                       const EngineLoader& load = load_engine);

/// A second solution, if the puzzle finds one quickly and before the resources.deadline.
std::optional<Assignment> look_for_another(const Puzzle& puzzle, const Assignment& solution,
                                           const Resources& resources);

/// For a run that was stopped before it had a model: unknown, unless the puzzle has a head start.
Record record_without_search(const Puzzle& puzzle, Use use, const Config& config, std::string reason);

/// The solution or the count from the puzzle's kernel, if it has one that may run.
std::optional<Record> ask_kernel(const Puzzle& puzzle, KernelGoal goal, const Config& config,
                                 const Resources& resources);

/// The same from an answer at hand.
Record kernel_record(const Puzzle& puzzle, KernelAnswer answer, const Config& config);

}  // namespace puzzlesat
