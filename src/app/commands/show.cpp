#include <array>

#include <fmt/format.h>

#include "app/batch/batch.hpp"
#include "app/books/book.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "solve/drafts.hpp"

namespace puzzlesat::app {

namespace {

struct ShowOptions {
    bool candidates = false;
    bool true_candidates = false;
    PresolveLevel presolve = PresolveLevel::none;  ///< What narrows the candidates beyond the givens.
    BookOptions book;
};

/// Sets the candidates. If that shows there to be no solution, it says so, and they are those that the givens
/// leave.
std::optional<std::string> add_candidates(const Job& job, const ShowOptions& options, const Puzzle& puzzle,
                                          const Resources& resources, Record& record) {
    const auto* grid = puzzle.as<HasCandidates>();
    if (grid == nullptr) throw Refusal("--candidates is for grids of numbers");
    record.candidates = grid->candidates(resources.deadline);
    if (!options.true_candidates && options.presolve == PresolveLevel::none) return std::nullopt;
    std::optional<Domains> narrowed =
        options.true_candidates
            ? true_candidates(puzzle, make_plan(job.options, *job.kind, &puzzle).config, resources)
            : presolve(puzzle.model({Use::count, resources.deadline}), options.presolve, resources);
    if (!narrowed) {
        return options.true_candidates
                   ? "there is no solution, so these are the candidates that the givens leave"
                   : "presolve finds no solution, so these are the candidates before it";
    }
    record.candidates = std::move(narrowed);
    return std::nullopt;
}

ExitCode show_puzzles(const Job& job, const ShowOptions& options) {
    const bool has_room = job.format == OutputFormat::text || job.format == OutputFormat::json ||
                          job.format == OutputFormat::svg;
    const bool shows_candidates = options.candidates || options.true_candidates;
    if (shows_candidates && !has_room)
        throw UserError(fmt::format("--{}candidates needs --output text, json or svg",
                                    options.true_candidates ? "true-" : ""));
    check_book_options(options.book, job.format == OutputFormat::pdf);
    if (job.format == OutputFormat::pdf) return print_book(job, options.book, Answers::none);
    static constexpr std::array<std::string_view, 5> columns{"name", "status", "puzzle", "message", "format"};
    const auto show = [&](const Entry& entry, Reporter& reporter) {
        const Puzzle& puzzle = *entry.puzzle;
        const Resources resources = job.fresh_resources(entry);
        std::optional<std::string> reason = contradiction(puzzle, resources.deadline);
        if (job.format == OutputFormat::text && !entry.reading.empty()) reporter.tell("note", entry.reading);
        Record record;
        record.shows_puzzle = true;
        const auto narrowing =
            shows_candidates ? add_candidates(job, options, puzzle, resources, record) : std::nullopt;
        if (!reason) reason = narrowing;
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
    command.add_flag("--true-candidates", options.true_candidates,
                     "Show just the values that each cell has in some solution");
    command.add_presolve_option(options.presolve, "Narrow the candidates further", "--candidates");
    command.print_puzzles();
    command.add_formats({text, line, grid, json, csv, svg, pdf, dot, fpuzzles, link});
    add_book_options(command, options.book);
    command.add_examples({"puzzlesat show examples/sudoku-9x9.txt --candidates",
                          "puzzlesat show examples/sudoku-16x16.txt --output svg -o puzzle.svg"});
    command.on_run([&options](const Job& job) { return show_puzzles(job, options); });
}

}  // namespace puzzlesat::app
