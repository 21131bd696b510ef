#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "workflows/reporter.hpp"

namespace puzzlesat {

/// What `solve` or `count` wants of a puzzle.
struct Question {
    KernelGoal goal;
    bool suits_kernel;
    const Config& config;
    std::function<Record(const Model&, const Resources&)> search;
};

/// Answers it by the first of these that can: a plain contradiction, a kernel, the search. It writes the
/// job's trace.
Record run_on_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const Question& question,
                     const Resources& resources);

/// Adds the CSV columns that tell of a run of the job's engine.
void add_run_columns(std::vector<std::string_view>& columns, const Job& job);

}  // namespace puzzlesat
