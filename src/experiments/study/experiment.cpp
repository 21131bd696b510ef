#include "experiments/study/experiment.hpp"

#include <cmath>
#include <new>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/study/trial_line.hpp"

namespace puzzlesat::experiments {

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

Quota quota_of(const StudyOptions& options, const Configurations& chosen) {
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
    Quota quota{static_cast<int>(draws), std::nullopt, static_cast<int>(chosen.variants.size()),
                chosen.reference, shard_named(options.shard)};
    if (options.satisfiable) quota.solvable = static_cast<int>(*options.satisfiable);
    return quota;
}

/// It has 53 bits, which any reader of JSON keeps. The configurations share it, so they meet the same
/// instance.
std::uint64_t seed_of(std::uint64_t study_seed, const TrialKey& key) {
    const std::array<std::uint64_t, 5> parts{
        study_seed, static_cast<std::uint64_t>(key.point.size.number), hash_of(key.point.size.shape),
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

Experiment::Experiment(TrialSetup setup, const Settings& settings, const StudyOptions& options)
    : setup_(std::move(setup)),
      seed_(make_plan(setup_.options, *setup_.kind).config.seed),
      sweep_(*setup_.kind->generator, settings),
      chosen_(study_configurations(setup_, options)),
      quota_(quota_of(options, chosen_)),
      heading_{command(options), std::string(setup_.kind->name), sweep_.axis(), quota_.solvable,
               sweep_.is_planted()} {}

void Experiment::keep_presolve_of(const Json& trial, int place) {
    const Json::json_pointer field("/config/presolve");
    if (place >= std::ssize(chosen_.to_run) || !trial.contains(field) || !trial[field].is_string()) return;
    Configuration& configuration = chosen_.to_run[place];
    const auto level = trial[field].get<std::string>();
    if (configuration.plan.named_engine == EngineType::local && value_named(presolve_levels, level))
        configuration.options.engine.set("presolve", level);
}

/// Everything that decides the trials, in a fixed order.
std::string Experiment::command(const StudyOptions& options) const {
    std::string text = fmt::format("study {}", setup_.kind->name);
    for (const auto& [name, value] : sweep_.settings()) {
        const bool is_switch = find_option(setup_.kind->generator->options, name)->is_switch();
        text += fmt::format(" --{}{}", name, is_switch ? "" : ' ' + shell_word(value));
    }
    text += quota_.solvable ? fmt::format(" --satisfiable {} --cap {}", *quota_.solvable, quota_.draws)
                            : fmt::format(" --trials {}", quota_.draws);
    for (const std::string& preset : options.presets) text += " --preset " + shell_word(preset);
    for (const std::string& each : options.with) text += " --with " + shell_word(each);
    const bool is_alone = options.presets.empty() && options.with.empty();
    const std::string shared = is_alone ? chosen_.variants.front().options : spelled(setup_.options.engine);
    if (!shared.empty()) text += ' ' + shared;
    if (setup_.options.time_limit) text += fmt::format(" --time-limit {}", *setup_.options.time_limit);
    return text + fmt::format(" --seed {}", seed_);
}

Result Experiment::result_of(const TrialKey& key, std::uint64_t seed) const {
    GeneratedPuzzle generated;
    try {
        generated = sweep_.instance(key.point, seed, Deadline(std::nullopt, setup_.cancel));
    } catch (const Refusal& refusal) {
        return {Status::invalid, refusal.what()};
    } catch (const Stopped& stop) {
        return {Status::unknown, stop.what()};
    } catch (const std::bad_alloc&) {
        return {Status::unknown, "out of memory"};
    }
    if (!generated.puzzle) return {Status::invalid, generated.message};
    Trial trial = TrialRunner(setup_, *generated.puzzle).run(chosen_.to_run[key.place], seed);
    if (trial.failed_check) throw InternalError(trial.result.message);
    trial.result.solution.reset();
    return std::move(trial.result);
}

Experiment::Outcome Experiment::run(const TrialKey& key) const {
    const std::uint64_t seed = seed_of(seed_, key);
    Json fields;
    fields["size"] = key.point.size.number;
    for (const auto& [name, text] : sweep_.settings_at(key.point)) fields[name] = as_field(text);
    if (key.point.share) fields["share"] = *key.point.share;
    fields["trial"] = key.trial;
    fields["seed"] = seed;
    fields["configuration"] = chosen_.variants[key.place].options;
    TrialLine line;
    line.heading = heading_;
    line.shard = quota_.shard;
    line.place = key.place;
    line.variant = chosen_.variants[key.place];
    return {std::move(fields), result_of(key, seed), bookkeeping_of(line)};
}

}  // namespace puzzlesat::experiments
