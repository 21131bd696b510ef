#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "workflows/batch.hpp"
#include "workflows/compare/evidence.hpp"
#include "workflows/compare/summary.hpp"
#include "workflows/compare/trial_table.hpp"

namespace puzzlesat {

namespace {

std::vector<std::string_view> csv_columns(const Kind& kind, bool counts) {
    std::vector<std::string_view> columns{"name", "configuration", "engine", "status", "agree"};
    if (counts) columns.insert(columns.end(), {"count", "complete"});
    if (!counts && !kind.cost_unit.empty())
        columns.insert(columns.end(), {"objective", "lower_bound", "optimal"});
    if (!counts && kind.follows_minizinc) columns.emplace_back("upper_bound");
    columns.insert(columns.end(), {"seconds", "presolve_seconds", "encode_seconds", "solve_seconds"});
    for (const CounterRow& row : counter_rows) {
        if (std::ranges::count(columns, row.name) == 0) columns.push_back(row.name);
    }
    columns.emplace_back("message");
    return columns;
}

/// What the trials establish together, if they agree: that of the one that got furthest.
Record consensus(std::span<const Trial> trials) {
    const auto progress = [](const Trial& trial) {
        const int cost = trial.record.optimum ? trial.record.optimum->objective : 0;
        return std::tuple(trial.is_decided(), trial.solutions, -cost, trial.found_all);
    };
    Record record = std::ranges::max_element(trials, {}, progress)->record;
    if (record.status == Status::invalid) record.status = Status::unknown;
    record.run.reset();
    return record;
}

class Contest {
public:
    Contest(const Job& job, const CompareOptions& options)
        : given_(job),
          job_(job),
          options_(options),
          contenders_(choose_contenders(job, options)),
          table_(contenders_, options.count),
          summary_(contenders_, job.time_limit.value_or(CompareOptions::default_seconds)),
          columns_(csv_columns(*job.kind, options.count)) {
        // The contenders are chosen first, because only a limit that the user gave lifts that on steps.
        job_.time_limit = job.time_limit.value_or(CompareOptions::default_seconds);
    }

    ExitCode run() {
        Task task;
        task.run = [this](const Entry& entry, Reporter& reporter) { return compare_on(entry, reporter); };
        if (!options_.summary) task.columns = columns_;
        task.epilogue = [this](const Layout& layout) {
            const bool is_text = job_.format == OutputFormat::text;
            return options_.summary || (is_text && layout.several) ? summary_.print(job_) : "";
        };
        return run_batch(job_, task);
    }

private:
    ExitCode compare_on(const Entry& entry, Reporter& reporter) {
        const bool is_text = job_.format == OutputFormat::text;
        const bool shows_table =
            is_text && (options_.each || !(options_.summary || reporter.layout().several));

        const std::vector<Trial> trials = run_trials(*entry.puzzle, shows_table, reporter);
        if (trials.empty()) return ExitCode::unknown;

        const std::optional<Disagreement> disagreement = cross_validate(trials);
        const std::optional<Evidence> evidence =
            disagreement ? raise_alarm(*entry.puzzle, *disagreement, reporter) : std::nullopt;
        if (!job_.is_cancelled()) summary_.add(trials, disagreement);
        if (shows_table) reporter.write(TrialTable::footer(trials, disagreement));
        if (!is_text && !options_.summary) reporter.write(as_data(entry, trials, disagreement, evidence));
        return disagreement ? ExitCode::internal_error : ExitCode::success;
    }

    /// In the order of the contenders; fewer if the job is cancelled.
    std::vector<Trial> run_trials(const Puzzle& puzzle, bool shows_table, Reporter& reporter) const {
        std::map<const Puzzle*, Model> models;
        for (const Contender& contender : contenders_) {
            const Puzzle& searched = puzzle.as_searched(contender.config);
            if (!models.contains(&searched))
                models.emplace(&searched,
                               searched.model(options_.use(), Deadline(std::nullopt, job_.cancel)));
        }
        if (shows_table) reporter.print_titled(table_.header());

        // The first run finds the caches cold, so the contenders take turns at that.
        const std::size_t first = shows_table ? 0 : reporter.place_in_batch();
        std::vector<Trial> trials;
        for (std::size_t i = 0; i < contenders_.size() && !job_.is_cancelled(); ++i) {
            const Contender& contender = contenders_[(first + i) % contenders_.size()];
            const Model& model = models.at(&puzzle.as_searched(contender.config));
            const Trial& trial = trials.emplace_back(run_trial(job_, options_, contender, puzzle, model));
            if (job_.stats && trial.record.run) {
                reporter.tell("stats",
                              fmt::format("{}: {}", contender.label(), describe_run(*trial.record.run)));
            }
            if (shows_table) reporter.write(table_.row(trial));
            reporter.flush();
        }
        std::ranges::sort(trials, {}, [](const Trial& trial) { return trial.contender; });
        return trials;
    }

    std::optional<Evidence> raise_alarm(const Puzzle& puzzle, const Disagreement& disagreement,
                                        Reporter& reporter) const {
        reporter.tell("disagreement", disagreement.description);
        try {
            Evidence evidence = save_evidence(given_, options_, puzzle, disagreement);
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
        Json fields =
            record_fields(job_, entry,
                          disagreement ? Record::with_status(Status::unknown, disagreement->description)
                                       : consensus(trials));
        fields["agree"] = !disagreement;
        fields["confirmed"] = !disagreement && has_independent_answer(trials);
        if (evidence) {
            fields["saved"] = evidence->path;
            fields["reproduce"] = evidence->command;
        }
        std::string rows;
        for (const Trial& trial : trials) {
            Json run;
            run["configuration"] = trial.contender->label();
            add_outcome(run, job_, entry, trial.record);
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

    const Job& given_;
    Job job_;  ///< With the default time limit, if none was given.
    const CompareOptions& options_;
    std::vector<Contender> contenders_;
    TrialTable table_;
    Summary summary_;
    std::vector<std::string_view> columns_;
};

}  // namespace

ExitCode compare_engines(const Job& job, const CompareOptions& options) {
    if (options.limit && !options.count) throw UserError("--limit needs --count");
    if (options.each && options.summary && job.format != OutputFormat::text) {
        throw UserError("--each and --summary go together only in text");
    }
    return Contest(job, options).run();
}

}  // namespace puzzlesat
