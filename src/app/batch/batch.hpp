#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "app/batch/reporter.hpp"

namespace puzzlesat::app {

/// What a command does with each puzzle.
struct Task {
    /// Runs on any thread, for entries that hold a puzzle. It may throw Stopped, InputError, Refusal or
    /// InternalError, which are reported in the puzzle's place.
    std::function<ExitCode(const Entry&, Reporter&)> run;

    Columns columns = {};
    std::string_view extension = {};  ///< Set if the task itself writes a document for each puzzle.

    /// If set, gives the text that follows all puzzles.
    std::function<std::string(const Layout&)> epilogue = nullptr;

    /// Whether a lone puzzle may use the cores of the workers that have nothing to do.
    bool lends_cores = false;
    bool is_serial = false;  ///< One puzzle at a time, whatever the job's threads.
    /// Set if `run` puts the job's plan to work, so that the kind's block solver may answer before it.
    bool allows_block_solver = false;
    bool asks_if_unique = false;  ///< Has that solver test for uniqueness too, and `run` write each result.
    /// The code for a puzzle that ran out of time or memory outside `run`, or made it throw.
    std::function<ExitCode()> code_for_unknown = [] { return ExitCode::unknown; };
};

/// Where a batch's entries come from.
struct ItemSource {
    std::function<std::optional<Item>()> next;  ///< Called by one thread at a time.
    std::function<bool()> has_several;
};

/// Runs the task on the job's threads, streaming in bounded memory, with output in input order. A bad
/// puzzle is reported in its place. If the job is cancelled, whatever is finished is kept.
/// Throws UserError if the output cannot be written.
ExitCode run_batch(const Job& job, const ItemSource& source, const Task& task);

/// The same for the puzzles in the job's inputs.
ExitCode run_batch(const Job& job, const Task& task);

/// Plans and runs one puzzle of the job, and writes its trace.
Record run_on_puzzle(const Job& job, const Entry& entry, Reporter& reporter, const Resources& resources,
                     const RunHooks& hooks = {});

/// For a puzzle that has a solution. Throws Stopped.
bool is_unique(const Job& job, const Entry& entry, const Reporter& reporter, const Resources& resources);

}  // namespace puzzlesat::app
