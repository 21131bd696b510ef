#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "platform/journal.hpp"
#include "platform/terminal.hpp"
#include "workflows/file_names.hpp"
#include "workflows/record_format.hpp"
#include "workflows/report/report.hpp"
#include "workflows/study/experiment.hpp"
#include "workflows/study/trial_line.hpp"

namespace puzzlesat {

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
          schedule_(experiment.sweep(), experiment.quota(), results) {}

    /// False if it was interrupted.
    bool run() {
        const Stopwatch watch;
        const double spent_before = schedule_.workload().spent;
        job_.executor.run({.count = job_.executor.cores(),
                           .work = [this] { work(); },
                           .meanwhile = [&] { show_progress(watch.seconds(), spent_before); },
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
            Json fields = experiment_.run(*key);
            lock.lock();
            // A run that an interrupt cut short is no timeout.
            if (!job_.is_cancelled()) record(*key, fields);
            changed_.notify_all();
        }
        progress_.clear();
    }

    /// The results take the line as a reader would, so that a resumed study goes on in the same way.
    void record(const TrialKey& key, Json& fields) {
        results_.add(read_trial_line(Json::parse(json_line(fields)), {}));
        schedule_.finish(key);
        if (schedule_.is_done())
            fields["study"]["total"] = results_.shards[experiment_.quota().shard].total = lines();
        if (!journal_.is_file()) progress_.clear();
        journal_.append(json_line(fields));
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

}  // namespace

ExitCode run_study(const Job& job, const StudyOptions& options) {
    if (!job.inputs.empty())
        throw UserError("a study makes its own instances; give sizes with --size, not as " +
                        in_quotes(job.inputs.front()));
    require_format("-o", job.output_path, {"json", "text"},
                   "the trials are JSON lines, and --report makes tables");
    report_format_for("--report", options.report_path, {});
    Experiment experiment(job, options);
    Schedule::refuse_empty_shards(experiment.sweep(), experiment.quota());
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

}  // namespace puzzlesat
