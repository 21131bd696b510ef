#include <array>

#include "workflows/batch.hpp"
#include "workflows/commands.hpp"

namespace puzzlesat {

ExitCode show_puzzles(const Job& job, const ShowOptions& options) {
    const bool has_room = job.format == OutputFormat::text || job.format == OutputFormat::json ||
                          job.format == OutputFormat::svg;
    if (options.candidates && !has_room) throw UserError("--candidates needs --output text, json or svg");

    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "message", "format"};
    const auto show = [&](const Entry& entry, Reporter& reporter) {
        const Puzzle& puzzle = *entry.puzzle;
        const Resources resources = job.start_clock(entry);
        std::optional<std::string> contradiction = puzzle.contradiction(resources.deadline);
        if (job.format == OutputFormat::text && !entry.reading.empty()) reporter.tell("note", entry.reading);
        Record record;
        record.shows_puzzle = true;
        if (options.candidates) record.candidates = puzzle.candidates();
        if (options.candidates && options.presolve != PresolveLevel::none) {
            const std::optional<Domains> narrowed =
                presolve(puzzle.model(Use::count, resources.deadline), options.presolve, resources);
            if (narrowed) record.candidates = narrowed;
            if (!narrowed && !contradiction) {
                contradiction = "presolve finds no solution, so these are the candidates before it";
            }
        }
        if (contradiction) {
            record.status = Status::unsatisfiable;
            record.message = *contradiction;
        }
        reporter.report(record);
        return ExitCode::success;
    };
    return run_batch(job, {show, columns, {}});
}

}  // namespace puzzlesat
