#include "workflows/study/experiment.hpp"

#include <cmath>
#include <new>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "workflows/answers.hpp"
#include "workflows/record_format.hpp"
#include "workflows/study/trial_line.hpp"

namespace puzzlesat {

namespace {

Shard shard_named(const std::string& text) {
    if (text.empty()) return {};
    const std::size_t slash = text.find('/');
    const Shard shard{parse_integer(text.substr(slash + 1)).value_or(0),
                      parse_integer(text.substr(0, slash)).value_or(0)};
    if (slash == std::string::npos || shard.number < 1 || shard.number > shard.count ||
        shard.count > Shard::most)
        throw UserError(fmt::format("--shard: expected I/N, with I from 1 to N and N up to {}; got {}",
                                    Shard::most, in_quotes(text)));
    return shard;
}

Quota quota_of(const StudyOptions& options, const Lineup& lineup) {
    constexpr std::uint64_t most = 10'000'000;
    if (options.trials && options.satisfiable)
        throw UserError(
            "--trials and --satisfiable both say how many instances to draw; --cap limits the second");
    if (options.cap && options.cap < options.satisfiable.value_or(UINT64_MAX))
        throw UserError("--cap needs --satisfiable, and must be no less than that");
    if (options.trials > most || options.satisfiable > most || options.cap > most)
        throw UserError(fmt::format("a point has {} instances at most", most));
    const std::uint64_t draws =
        options.satisfiable
            ? options.cap.value_or(std::min(most, StudyOptions::draws_for_each * *options.satisfiable))
            : options.trials.value_or(StudyOptions::default_trials);
    Quota quota{static_cast<int>(draws), std::nullopt, static_cast<int>(lineup.variants.size()), lineup.judge,
                shard_named(options.shard)};
    if (options.satisfiable) quota.solvable = static_cast<int>(*options.satisfiable);
    return quota;
}

/// It has 53 bits, which any reader of JSON keeps. The configurations share it, so they meet the same
/// instance.
std::uint64_t seed_of(std::uint64_t study_seed, const TrialKey& key) {
    const std::array<std::uint64_t, 5> parts{
        study_seed, static_cast<std::uint64_t>(key.point.size.number), hash_of(key.point.size.box),
        static_cast<std::uint64_t>(std::llround(key.point.density * 1e9)),
        static_cast<std::uint64_t>(key.trial)};
    return hash_of(parts) >> 11U;
}

Json as_field(const std::string& text) {
    if (const std::optional<int> whole = parse_integer(text)) return *whole;
    if (const std::optional<double> real = parse_real(text)) return *real;
    return text;
}

}  // namespace

Experiment::Experiment(const Job& job, const StudyOptions& options)
    : given_(job),
      job_(job),
      sweep_(*job.kind, job.settings),
      lineup_(choose_lineup(job, options)),
      quota_(quota_of(options, lineup_)),
      heading_{command(options), std::string(job.kind->name), sweep_.axis(), quota_.solvable,
               sweep_.is_planted()} {
    job_.time_limit = job.time_limit.value_or(StudyOptions::default_seconds);
}

void Experiment::keep_presolve_of(const Json& trial, int place) {
    const Json::json_pointer field("/config/presolve");
    if (place >= std::ssize(lineup_.configs) || !trial.contains(field) || !trial[field].is_string()) return;
    Config& config = lineup_.configs[place];
    if (config.engine == EngineChoice::local)
        config.presolve =
            value_named(presolve_levels, trial[field].get<std::string>()).value_or(config.presolve);
}

/// Everything that decides the trials, in a fixed order.
std::string Experiment::command(const StudyOptions& options) const {
    std::string text = fmt::format("study {}", job_.kind->name);
    for (const auto& [name, value] : sweep_.settings()) {
        const bool is_switch = job_.kind->option(name, &Kind::generator_options)->is_switch();
        text += fmt::format(" --{}{}", name, is_switch ? "" : ' ' + shell_word(value));
    }
    text += quota_.solvable ? fmt::format(" --satisfiable {} --cap {}", *quota_.solvable, quota_.draws)
                            : fmt::format(" --trials {}", quota_.draws);
    for (const std::string& preset : options.presets) text += " --preset " + shell_word(preset);
    for (const std::string& each : options.with) text += " --with " + shell_word(each);
    const bool is_alone = options.presets.empty() && options.with.empty();
    const std::string shared = is_alone ? lineup_.variants.front().options : shared_engine_options(given_);
    if (!shared.empty()) text += ' ' + shared;
    if (given_.time_limit) text += fmt::format(" --time-limit {}", *given_.time_limit);
    return text + fmt::format(" --seed {}", job_.config.seed);
}

/// The time leaves out making the instance and its model, which all configurations share.
Record Experiment::solve(const TrialKey& key, std::uint64_t seed) const {
    const GeneratedPuzzle generated = sweep_.instance(key.point, seed, Deadline(std::nullopt, job_.cancel));
    if (!generated.puzzle) return Record::with_status(Status::invalid, generated.message);
    Config config = lineup_.configs[key.place];
    config.seed = seed;
    if (config.engine == EngineChoice::automatic) {
        if (std::optional<Record> record = ask_kernel(*generated.puzzle, {}, config, job_.start_clock()))
            return std::move(*record);
    }
    const Model model = generated.puzzle->as_searched(config).model(Use::solve);
    return find_solution(*generated.puzzle, model, config, job_.start_clock());
}

Json Experiment::run(const TrialKey& key) const {
    const std::uint64_t seed = seed_of(job_.config.seed, key);
    Record record;
    try {
        record = solve(key, seed);
    } catch (const Refusal& refusal) {
        record = Record::with_status(Status::invalid, refusal.what());
    } catch (const Stopped& stop) {
        record = Record::with_status(Status::unknown, stop.what());
    } catch (const std::bad_alloc&) {
        record = Record::with_status(Status::unknown, "out of memory");
    }
    record.solution.reset();

    Json fields = opening_fields(job_);
    fields["size"] = key.point.size.number;
    for (const auto& [name, text] : sweep_.settings_at(key.point)) fields[name] = as_field(text);
    if (key.point.share) fields["share"] = *key.point.share;
    fields["trial"] = key.trial;
    fields["seed"] = seed;
    fields["configuration"] = lineup_.variants[key.place].options;
    add_outcome(fields, job_, {}, record);
    TrialLine line;
    line.heading = heading_;
    line.shard = quota_.shard;
    line.place = key.place;
    line.variant = lineup_.variants[key.place];
    fields["study"] = bookkeeping_of(line);
    return fields;
}

}  // namespace puzzlesat
