#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/batch/batch.hpp"
#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "app/lessons/traces.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "experiments/compare/summary.hpp"
#include "experiments/compare/trial_table.hpp"
#include "experiments/presets.hpp"
#include "experiments/study/sweep.hpp"

namespace puzzlesat::app {

namespace {

std::vector<std::string_view> csv_columns(const Kind& kind, bool counts) {
    std::vector<std::string_view> columns{"name", "configuration", "engine", "status", "agree"};
    if (counts) columns.insert(columns.end(), {"count", "complete"});
    if (!counts) add_optimum_columns(columns, kind);
    columns.insert(columns.end(), {"seconds", "presolve_seconds", "encode_seconds", "solve_seconds"});
    for (const CounterRow& row : counter_rows) {
        if (std::ranges::count(columns, row.name) == 0) columns.push_back(row.name);
    }
    columns.insert(columns.end(), {"message", "cpu_seconds", "peak_memory_bytes", "repeat"});
    return columns;
}

struct Evidence {
    std::string path;     ///< Of the puzzle. The script beside it ends in `.sh`.
    std::string command;  ///< For a POSIX shell.
};

std::string reproducing_options(const Job& job, const CompareOptions& options,
                                const Disagreement& disagreement) {
    std::string text;
    for (const Configuration* party : disagreement.parties) text += " --with " + shell_word(party->text);
    if (const std::string shared = job.options.engine.spelled(); !shared.empty()) text += ' ' + shared;
    text += as_arguments(job.settings_beside_archive(), job.kind->format.reader.options);
    if (options.repeats) text += fmt::format(" --repeats {}", *options.repeats);
    if (options.count) text += " --count";
    if (job.options.limit) text += fmt::format(" --limit {}", *job.options.limit);
    if (job.options.time_limit) text += fmt::format(" --time-limit {}", *job.options.time_limit);
    return text;
}

/// Saves the puzzle, and a script that runs the parties on it again. Throws UserError if it cannot.
Evidence save_evidence(const Job& job, const CompareOptions& options, const Puzzle& puzzle,
                       const Disagreement& disagreement) {
    const std::string archive = job.kind->format.writer.draw(puzzle, {.form = Form::archive});
    const std::string rest = reproducing_options(job, options, disagreement);
    const auto command = [&](const std::string& input) {
        return fmt::format("puzzlesat compare {} {}{}", job.kind->name, input, rest);
    };

    // Named after its content, so that one case never replaces another.
    const std::string stem = fmt::format("disagreement-{:016x}", hash_of(archive + rest));
    const std::filesystem::path folder = std::filesystem::path(".") / options.save_to;
    std::error_code reported_by_save;
    std::filesystem::create_directories(folder, reported_by_save);
    const std::string path = folder / (stem + ".txt");
    write_whole_file(path, archive);
    write_whole_file(
        folder / (stem + ".sh"),
        fmt::format("#!/bin/sh\n{}\n", command(fmt::format(R"sh("$(dirname "$0")/{}.txt")sh", stem))));
    return {path, command(shell_word(path))};
}

class ComparisonPrinter {
public:
    ComparisonPrinter(const Job& job, const CompareOptions& options)
        : job_(job),
          options_(options),
          comparison_(job, options),
          table_(comparison_.configurations(), options.count),
          summary_(comparison_.configurations()),
          columns_(csv_columns(*job.kind, options.count)) {}

    ExitCode run() {
        Task task;
        task.run = [this](const Entry& entry, Reporter& reporter) { return compare_on(entry, reporter); };
        if (!options_.summary) task.columns = columns_;
        task.epilogue = [this](const Layout& layout) {
            const bool is_text = job_.format == OutputFormat::text;
            return options_.summary || (is_text && (layout.several || options_.repeats)) ? summary_in_format()
                                                                                         : "";
        };
        return run_batch(job_, task);
    }

private:
    [[nodiscard]] std::string summary_in_format() const {
        static constexpr std::array<std::string_view, 14> columns{
            "configuration",  "puzzles",      "solved",     "unsatisfiable", "unknown",
            "median_seconds", "par2_seconds", "time_limit", "disagreements", "unconfirmed",
            "repeats",        "spread",       "time_ratio", "p_value"};
        if (job_.format == OutputFormat::text) return summary_.as_text();
        std::string text;
        for (const Json& row : summary_.rows()) {
            Json fields = opening_fields(job_);
            fields.update(row);
            if (text.empty() && job_.format == OutputFormat::csv) text = csv_header(columns);
            text += job_.format == OutputFormat::csv ? csv_line(fields, columns) : json_line(fields);
        }
        return text;
    }

    ExitCode compare_on(const Entry& entry, Reporter& reporter) {
        const bool is_text = job_.format == OutputFormat::text;
        const bool shows_table =
            is_text &&
            (options_.each || !(options_.summary || reporter.layout().several || options_.repeats));

        std::vector<Trial> trials = run_trials(*entry.puzzle, shows_table, reporter);
        if (trials.empty()) return ExitCode::unknown;
        if (!job_.trace_path.empty()) write_side_by_side(job_, entry, trials, reporter);

        const std::optional<Disagreement> disagreement = cross_validate(trials);
        const std::optional<Evidence> evidence =
            disagreement ? raise_alarm(*entry.puzzle, *disagreement, reporter) : std::nullopt;
        if (!job_.is_cancelled()) summary_.add(trials, disagreement);
        if (shows_table) reporter.write(table_.footer(trials, disagreement));
        if (!is_text && !options_.summary) reporter.write(as_data(entry, trials, disagreement, evidence));
        return disagreement ? ExitCode::internal_error : ExitCode::success;
    }

    std::vector<Trial> run_trials(const Puzzle& puzzle, bool shows_table, Reporter& reporter) const {
        const auto start = [&] {
            if (shows_table) reporter.print_titled(table_.header());
        };
        const auto show = [&](const Trial& trial) {
            if (job_.stats && trial.result.run) {
                reporter.tell("stats", fmt::format("{}: {}", trial.configuration->label(),
                                                   describe_run(*trial.result.run)));
            }
            if (shows_table) reporter.write(table_.row(trial));
            reporter.flush();
        };
        return comparison_.run(puzzle, shows_table ? std::nullopt : std::optional(reporter.place_in_batch()),
                               {start, show});
    }

    std::optional<Evidence> raise_alarm(const Puzzle& puzzle, const Disagreement& disagreement,
                                        Reporter& reporter) const {
        reporter.tell("disagreement", disagreement.description);
        try {
            Evidence evidence = save_evidence(job_, options_, puzzle, disagreement);
            reporter.tell("saved", "reproduce it with: " + evidence.command);
            return evidence;
        } catch (const UserError& error) {
            reporter.tell("not saved", fmt::format("{} (see --save-to)", error.what()));
            return std::nullopt;
        }
    }

    /// JSON has one object for the puzzle, and CSV a row for each trial.
    [[nodiscard]] std::string as_data(const Entry& entry, std::span<const Trial> trials,
                                      const std::optional<Disagreement>& disagreement,
                                      const std::optional<Evidence>& evidence) const {
        Json fields = comparison_.fields(entry, trials, disagreement);
        if (evidence) {
            fields["saved"] = evidence->path;
            fields["reproduce"] = evidence->command;
        }
        std::string rows;
        for (const Trial& trial : trials) {
            Json run = comparison_.fields(entry, trial);
            if (job_.format == OutputFormat::json) {
                fields["runs"].push_back(std::move(run));
                continue;
            }
            run["name"] = fields["name"];
            run["agree"] = fields["agree"];
            rows += csv_line(run, columns_);
        }
        return job_.format == OutputFormat::json ? json_line(fields) : rows;
    }

    const Job& job_;
    const CompareOptions& options_;
    ComparisonRunner comparison_;
    TrialTable table_;
    Summary summary_;
    std::vector<std::string_view> columns_;
};

}  // namespace

ExitCode compare_engines(Job job, const CompareOptions& options) {
    if (options.each && options.summary && job.format != OutputFormat::text) {
        throw UserError("--each and --summary go together only in text");
    }
    constexpr std::size_t most_side_by_side = 4;
    if (!job.trace_path.empty()) {
        require_format("--trace", job.trace_path, {"html"},
                       "compare plays its runs side by side in a page: call it .html");
        if (options.with.empty() || options.with.size() > most_side_by_side || !options.presets.empty())
            throw UserError(
                "--trace plays from one to four configurations side by side: name each in a --with");
        if (options.repeats) throw UserError("--trace does not go with --repeats");
        job.trace_format = TraceFormat::html;
        job.options.traces_events = true;
        // A trace has no presolve by default, and the labels should say so.
        if (!job.options.engine.has("presolve")) job.options.engine.set("presolve", "none");
    }
    options.settle(job);
    return ComparisonPrinter(job, options).run();
}

void declare_compare(Command& command) {
    using enum OutputFormat;
    auto& options = command.own_options<CompareOptions>();
    command.add_puzzle_inputs();
    command.add_texts("--with", "'[NAME:] OPTIONS'", options.with,
                      "One configuration, as engine options of solve, perhaps after 'NAME:'; repeat it for "
                      "more (default: SAT under each "
                      "encoding, the main backtracking settings, and min-conflicts)");
    command.add_texts("--preset", "NAME", options.presets,
                      fmt::format("A set of configurations: {} (default: none)", preset_names()));
    command.add_texts("--solver", "'COMMAND'", options.solvers,
                      "Add a configuration that runs this SAT solver; it may be repeated (default: none)");
    command.add_limit("--repeats", options.repeats,
                      "Run each so many times, with the variables and constraints shuffled");
    for (const char* limit : {"conflict-limit", "node-limit"}) command.add_engine_option(limit);
    command.add_trace_options();
    command.describe("--trace",
                     "Play the configurations of --with side by side, in this web page (default: none)");
    command.add_flag("--no-reference", options.no_reference,
                     "Do not add a SAT run without presolve where --with names none");
    command.add_engine_option("presolve");
    command.describe("--presolve",
                     "Added to each configuration that names no presolve (default: as in solve)");
    command.add_flag("--count", options.count, "Count the solutions, and compare the counts");
    command.add_limit("--limit", command.options().limit, "With --count, stop at this many solutions");
    command.add_flag("--each", options.each, "Print a table for each puzzle of a batch too");
    command.add_flag("--summary", options.summary,
                     "Print the summary alone, also for one puzzle or as CSV or JSON");
    command.add_output_path("--save-to", "FOLDER", options.save_to,
                            "Where to save a puzzle on which runs disagree (default: the current folder)");
    command.add_formats({text, json, csv});
    command.describe("--time-limit",
                     fmt::format("For each run (default: {})", CompareOptions::default_seconds));
    command.add_examples(
        {"puzzlesat compare examples/sudoku-9x9.txt",
         "puzzlesat compare examples/sudoku-batch.txt --with '--inference fc' --with '--alldiff log'"});
    command.on_run([&options](const Job& job) { return compare_engines(job, options); });
}

}  // namespace puzzlesat::app
