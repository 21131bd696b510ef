#include <array>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"

namespace puzzlesat::app {

namespace {

struct ShowOptions {
    bool candidates = false;
    PresolveLevel presolve = PresolveLevel::none;  ///< What narrows the candidates beyond the givens.
};

ExitCode show_puzzles(const Job& job, const ShowOptions& options) {
    const bool has_room = job.format == OutputFormat::text || job.format == OutputFormat::json ||
                          job.format == OutputFormat::svg;
    if (options.candidates && !has_room) throw UserError("--candidates needs --output text, json or svg");

    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "message", "format"};
    const auto show = [&](const Entry& entry, Reporter& reporter) {
        const Puzzle& puzzle = *entry.puzzle;
        const Resources resources = job.fresh_resources(entry);
        std::optional<std::string> reason = contradiction(puzzle, resources.deadline);
        if (job.format == OutputFormat::text && !entry.reading.empty()) reporter.tell("note", entry.reading);
        Record record;
        record.shows_puzzle = true;
        if (options.candidates) {
            const auto* grid = puzzle.as<HasCandidates>();
            if (grid == nullptr) throw Refusal("--candidates is for grids of numbers");
            record.candidates = grid->candidates();
        }
        if (options.candidates && options.presolve != PresolveLevel::none) {
            const std::optional<Domains> narrowed =
                presolve(puzzle.model({Use::count, resources.deadline}), options.presolve, resources);
            if (narrowed) record.candidates = narrowed;
            if (!narrowed && !reason) {
                reason = "presolve finds no solution, so these are the candidates before it";
            }
        }
        if (reason) {
            record.status = Status::unsatisfiable;
            record.message = *reason;
        }
        reporter.report(record);
        return ExitCode::success;
    };
    return run_batch(job, {show, columns, {}});
}

}  // namespace

void declare_show(Command& command) {
    using enum OutputFormat;
    auto& options = command.own_options<ShowOptions>();
    command.add_puzzle_inputs();
    command.add_flag("--candidates", options.candidates,
                     "Show the values that the givens leave for each cell");
    command.add_presolve_option(options.presolve, "Narrow the candidates further", "--candidates");
    command.print_puzzles();
    command.add_formats({text, line, grid, json, csv, svg, dot, fpuzzles, link});
    command.add_examples({"puzzlesat show examples/sudoku-9x9.txt --candidates",
                          "puzzlesat show examples/sudoku-16x16.txt --output svg -o puzzle.svg"});
    command.on_run([&options](const Job& job) { return show_puzzles(job, options); });
}

}  // namespace puzzlesat::app
