#include <array>
#include <utility>

#include "workflows/batch.hpp"
#include "workflows/checked_search.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

ExitCode solve_puzzles(const Job& job) {
    static constexpr std::array<std::string_view, 9> columns{
        "name", "status", "solution", "message", "engine", "seconds", "variables", "clauses", "conflicts"};
    const auto solve = [&](const Entry& entry, Reporter& reporter) {
        std::optional<Assignment> found;
        Record record =
            search_puzzle(*entry.puzzle, job.config, job.start_clock(), [&](const Assignment& solution) {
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
