#pragma once

#include <span>
#include <string>

#include "app/batch/reporter.hpp"
#include "app/job.hpp"
#include "experiments/trial.hpp"

namespace puzzlesat::app {

/// One recorded search.
struct TracedRun {
    /// Takes the tree out of the result.
    TracedRun(const Options& options, Result& result);

    std::string title;
    SearchTree tree;
    Status status;
};

/// In the job's format. Only a page takes more than one run.
void write_trace(TextSink& out, const Job& job, const Entry& entry, std::span<const TracedRun> runs,
                 Reporter& reporter);

/// Takes the trees out of the trials that were traced, and writes the page that plays them all.
void write_side_by_side(const Job& job, const Entry& entry, std::span<Trial> trials, Reporter& reporter);

}  // namespace puzzlesat::app
