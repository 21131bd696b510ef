#include <chrono>
#include <condition_variable>
#include <filesystem>
#include <mutex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "app/command_line/command.hpp"
#include "app/commands/commands.hpp"
#include "app/file_names.hpp"
#include "base/text.hpp"
#include "experiments/presets.hpp"
#include "experiments/study/experiment.hpp"
#include "experiments/study/sweep.hpp"
#include "experiments/study/trial_line.hpp"
#include "operations/record.hpp"
#include "platform/journal.hpp"
#include "platform/terminal.hpp"

namespace puzzlesat::app {

namespace {

/// The trials that the file holds already. Throws UserError if they are of another study or shard.
Results resume(Journal& journal, Experiment& experiment) {
    Results results{experiment.heading()};
    const Shard shard = experiment.quota().shard;
    const auto take = [&](std::string_view text, const Location& where) {
        if (trim(text, " \t\r").empty()) return;
        const Json fields = parse_result_line(text, where);
        if (fields.is_null())
            throw InputError(where, "the line is damaged; remove it, and its trial is run again");
        const TrialLine line = read_trial_line(fields, where);
        experiment.keep_presets_of(line.heading);
        if (results.points.empty()) results.heading = experiment.heading();
        if (line.heading != results.heading)
            throw InputError(
                where, "this is from a different study, so pass another -o. It was: " + line.heading.command);
        if (line.shard != shard)
            throw InputError(where, fmt::format("this is from shard {}, not {}, so pass another -o",
                                                line.shard.to_string(), shard.to_string()));
        experiment.keep_presolve_of(fields, line.place);
        results.add(line);
    };
    const bool was_torn = journal.replay(take, is_torn_line);
    if (was_torn || !results.points.empty()) {
        write_to_standard_error(diagnostic(
            "note", fmt::format("resuming after {}{}", counted(results.shards[shard].lines, "trial"),
                                was_torn ? " and a torn line, which is run again" : "")));
    }
    return results;
}

std::string duration_in_words(double seconds) {
    if (seconds < 120) return fmt::format("{:.0f} s", seconds);
    return seconds < 7200 ? fmt::format("{:.0f} min", seconds / 60) : fmt::format("{:.1f} h", seconds / 3600);
}

class StudyRunner {
public:
    StudyRunner(const Job& job, const Experiment& experiment, Journal& journal, Results& results)
        : job_(job),
          experiment_(experiment),
          journal_(journal),
          results_(results),
          schedule_(experiment.instances(), experiment.quota(), results) {}

    ~StudyRunner() { progress_.clear(); }

    /// False if it was interrupted.
    bool run() {
        const Stopwatch watch;
        const double spent_before = schedule_.workload().spent;
        job_.executor.run({.count = job_.executor.cores(),
                           .work = [this] { work(); },
                           .on_tick = [&] { show_progress(watch.seconds(), spent_before); },
                           .on_failure = [this] { job_.stop(); }});
        return schedule_.is_done();
    }

private:
    [[nodiscard]] bool is_over() const { return schedule_.is_done() || job_.is_cancelled(); }
    [[nodiscard]] std::uint64_t lines() { return results_.shards[experiment_.quota().shard].lines; }

    void show_progress(double seconds, double spent_before) {
        const std::scoped_lock lock(mutex_);
        const auto [spent, left] = schedule_.workload();
        if (is_over() || spent <= spent_before) return;
        progress_.draw(
            fmt::format("about {} left; {} done", duration_in_words(left * seconds / (spent - spent_before)),
                        counted(lines(), "trial")),
            spent / (spent + left));
    }

    void work() {
        std::unique_lock lock(mutex_);
        while (!is_over()) {
            const std::optional<TrialKey> key = schedule_.take();
            if (!key) {
                changed_.wait_for(lock, std::chrono::milliseconds(100));  // A signal cannot notify.
                continue;
            }
            lock.unlock();
            Json fields = line_of(experiment_.run(*key));
            std::string text = json_line(fields);
            // The results take the line as a reader would, so that a resumed study goes on in the same way.
            const TrialLine line = read_trial_line(parse_result_line(text, {}), {});
            lock.lock();
            // A run that an interrupt cut short is no timeout.
            if (!job_.is_cancelled()) record(*key, line, fields, text);
            changed_.notify_all();
        }
    }

    [[nodiscard]] Json line_of(Experiment::Outcome outcome) const {
        Json fields = opening_fields(job_);
        fields.update(outcome.instance);
        add_outcome(fields, job_, {}, std::move(outcome.result));
        fields["study"] = std::move(outcome.bookkeeping);
        return fields;
    }

    /// The three are forms of one line. The last of a study gains the total.
    void record(const TrialKey& key, const TrialLine& line, Json& fields, std::string& text) {
        results_.add(line);
        schedule_.finish(key);
        if (schedule_.is_done()) {
            fields["study"]["total"] = results_.shards[experiment_.quota().shard].total = lines();
            text = json_line(fields);
        }
        if (!journal_.is_file()) progress_.clear();
        try {
            journal_.append(text);
        } catch (const UserError&) {
            job_.stop();  // At once, so that no line follows one that is torn.
            throw;
        }
    }

    const Job& job_;
    const Experiment& experiment_;

    std::mutex mutex_;  ///< For all that follows.
    std::condition_variable changed_;
    Journal& journal_;
    Results& results_;
    Schedule schedule_;
    ProgressLine progress_;
};

std::unique_ptr<InstanceSet> instances_for(const Job& job, const StudyOptions& options) {
    if (job.inputs.empty()) {
        if (!options.sweep.empty()) throw UserError("--sweep is for a MiniZinc model");
        return std::make_unique<Sweep>(*job.kind->generator, job.settings);
    }
    for (const std::string& input : job.inputs) {
        std::error_code ignored;
        if (!std::filesystem::exists(input, ignored))
            throw UserError(in_quotes(input) +
                            " is no file or folder; for generated instances, give sizes with --size");
        const auto whole = [&](const std::string& path) {
            return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
        };
        for (const std::string& output : {job.output_path, options.report_path}) {
            if (!output.empty() && whole(output).native().starts_with((whole(input) / "").native()))
                throw UserError(in_quotes(output) + " lies among the instances, and would be taken for one");
        }
    }
    auto instances = own_instances(job.kind->format, job.settings, job.inputs, options.sweep, job.cancel);
    for (const std::string& file : instances->skipped_files())
        write_to_standard_error(diagnostic("note", file + " holds no puzzle, and is skipped"));
    return instances;
}

ExitCode run_study(const Job& job, const StudyOptions& options) {
    require_format("-o", job.output_path, {"json", "text"},
                   "the trials are JSON lines, and --report makes tables");
    report_format_for("--report", options.report_path, {});
    Experiment experiment(job.trial_setup(), instances_for(job, options), options);
    Schedule::refuse_empty_shards(experiment.instances(), experiment.quota());
    Journal journal(job.output_path);
    Results results = resume(journal, experiment);
    if (!StudyRunner(job, experiment, journal, results).run()) {
        write_to_standard_error(diagnostic("interrupted", journal.is_file()
                                                              ? "the same command goes on from here"
                                                              : "the study is unfinished"));
        return ExitCode::unknown;
    }

    const bool is_whole = experiment.quota().shard.count == 1;
    const Findings findings(std::move(results));
    const ExitCode code = tell_warnings(findings, is_whole ? Absences::matter : Absences::are_expected);
    if (journal.is_file() && is_whole) write_report({&findings, 1}, "", {});
    if (!options.report_path.empty()) write_report({&findings, 1}, options.report_path, {});
    return code;
}

}  // namespace

void declare_study(Command& command) {
    auto& options = command.own_options<StudyOptions>();
    command.options().default_time_limit = StudyOptions::default_seconds;
    command.add_study_inputs();
    for (const auto& [option, help] : study_help()) command.describe(option, help);

    command.add_limit("--trials", options.trials, "");
    command.describe("--trials", fmt::format("Instances for each size and density (default: {})",
                                             StudyOptions::default_trials));
    command.add_limit("--satisfiable", options.satisfiable,
                      "Instead, draw until so many are solvable, and measure on those");
    command.add_limit("--cap", options.cap, "");
    command.describe("--cap", fmt::format("The most to draw for that (default: {} times as many)",
                                          StudyOptions::draws_for_each));
    command.add_limit("--repeats", options.repeats,
                      "Run each instance so many times, with its variables and constraints shuffled");
    command.add_text("--sweep", "NAME=LIST", options.sweep,
                     "A parameter of a MiniZinc model and its values, such as n=4:12:2 (default: none)");
    command.add_texts("--with", "'[NAME:] OPTIONS'", options.with,
                      "One configuration, as engine options of solve, perhaps after 'NAME:'; repeat it for "
                      "more (default: none)");
    command.add_texts("--preset", "NAME", options.presets,
                      fmt::format("A set of configurations: {} (default: none)", preset_names()));
    command.add_text("--shard", "I/N", options.shard, "Run only part I of N, counted from 1 (default: 1/1)");
    command.add_output_path("--report", "FILE", options.report_path,
                            "At the end, write what 'report -o FILE' would (default: none)");
    command.add_engine_options();
    command.describe(
        "--engine",
        "auto, sat, backtrack or local. Engine options apply to every configuration (default: sat)");
    command.describe(
        "-o",
        "Append the trials to this file, and go on from those that it holds (default: standard output)");
    command.describe("--time-limit",
                     fmt::format("For each trial (default: {})", StudyOptions::default_seconds));
    command.describe("--threads", "Trials to run at once (default: one for each CPU that it may use)");
    command.describe("--seed", "The same seed gives the same instances on every platform (default: 0)");
    command.add_examples(
        {"puzzlesat study 3sat --size 50 --ratio 3:6:0.25 --trials 100 --engine sat --seed 1 -o runs.jsonl",
         "puzzlesat study sudoku --box 3x3,3x4,4x4 --mode random -o sudoku.jsonl --report sudoku.html",
         "puzzlesat study sudoku --mode unique --givens 26 --preset ablation -o ablation.jsonl"});
    command.on_run([&options](const Job& job) { return run_study(job, options); });
}

}  // namespace puzzlesat::app
