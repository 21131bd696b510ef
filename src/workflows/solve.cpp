#include <utility>
#include <vector>

#include "workflows/batch.hpp"
#include "workflows/checked_search.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

ExitCode solve_puzzles(const Job& job) {
    std::vector<std::string_view> columns{"name", "status", "solution", "message"};
    add_run_columns(columns, job);
    const auto solve = [&](const Entry& entry, Reporter& reporter) {
        std::optional<Assignment> found;
        Record record = search_puzzle(job, entry, reporter, [&](const Assignment& solution) {
            found = solution;
            return false;
        });
        record.solution = std::move(found);
        reporter.report(record);
        return exit_code_of(record.status);
    };
    return run_batch(job, {solve, columns, {}});
}

}  // namespace puzzlesat
