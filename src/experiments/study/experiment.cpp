#include "experiments/study/experiment.hpp"

#include <cmath>
#include <new>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/presets.hpp"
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

Quota quota_of(const StudyOptions& options, const InstanceSet& instances, const Configurations& chosen) {
    constexpr std::uint64_t most = 10'000'000;
    if (options.trials && options.satisfiable)
        throw UserError(
            "--trials and --satisfiable both say how many instances to draw; --cap limits the second");
    if (options.cap && options.cap < options.satisfiable.value_or(UINT64_MAX))
        throw UserError("--cap needs --satisfiable, and must be no less than that");
    if (options.trials > most || options.satisfiable > most || options.cap > most)
        throw UserError(fmt::format("a point has {} instances at most", most));
    if (instances.stock() && (options.trials || options.satisfiable))
        throw UserError(
            "--trials and --satisfiable are for generated instances; --repeats runs each of yours again");
    if (options.repeats && options.satisfiable) throw UserError("--repeats does not go with --satisfiable");
    const std::uint64_t draws =
        instances.stock() ? static_cast<std::uint64_t>(instances.stock()->count)
        : options.satisfiable
            ? options.cap.value_or(std::min(most, StudyOptions::draws_for_each * *options.satisfiable))
            : options.trials.value_or(StudyOptions::default_trials);
    if (options.repeats > most / draws) throw UserError(fmt::format("a point has {} runs at most", most));
    Quota quota{static_cast<int>(draws * options.repeats.value_or(1)), std::nullopt,
                static_cast<int>(chosen.variants.size()), chosen.reference, shard_named(options.shard)};
    if (options.satisfiable) quota.solvable = static_cast<int>(*options.satisfiable);
    return quota;
}

/// It has 53 bits, which any reader of JSON keeps. The configurations share it, so they meet the same
/// instance.
std::uint64_t seed_of(std::uint64_t study_seed, const Point& point, int number) {
    const std::array<std::uint64_t, 5> parts{
        study_seed, static_cast<std::uint64_t>(point.size.number), hash_of(point.size.shape),
        static_cast<std::uint64_t>(std::llround(point.density * 1e9)), static_cast<std::uint64_t>(number)};
    return hash_of(parts) >> 11U;
}

}  // namespace

Experiment::Experiment(TrialSetup setup, std::unique_ptr<InstanceSet> instances, StudyOptions options)
    : setup_(std::move(setup)),
      options_(std::move(options)),
      seed_(make_plan(setup_.options, *setup_.kind).config.seed),
      instances_(std::move(instances)) {
    take_presets(latest_presets);
}

void Experiment::take_presets(int edition) {
    chosen_ = study_configurations(setup_, options_, edition);
    quota_ = quota_of(options_, *instances_, chosen_);
    heading_ = {command(edition),         std::string(setup_.kind->name),
                instances_->axis(),       quota_.solvable,
                instances_->is_planted(), static_cast<int>(options_.repeats.value_or(1))};
}

void Experiment::keep_presets_of(const StudyHeading& stored) {
    if (stored != heading_ && stored.command == command(1)) take_presets(1);
}

void Experiment::keep_presolve_of(const Json& trial, int place) {
    const Json::json_pointer field("/config/presolve");
    if (place >= std::ssize(chosen_.to_run) || !trial.contains(field) || !trial[field].is_string()) return;
    Configuration& configuration = chosen_.to_run[place];
    const auto level = trial[field].get<std::string>();
    if (configuration.plan.named_engine == EngineType::local && value_named(presolve_levels, level))
        configuration.options.engine.set("presolve", level);
}

/// Everything that decides the trials, in a fixed order.
std::string Experiment::command(int edition) const {
    const std::optional<InstanceSet::Stock> stock = instances_->stock();
    std::string text = fmt::format("study {}{}", setup_.kind->name, instances_->arguments());
    if (quota_.solvable) text += fmt::format(" --satisfiable {} --cap {}", *quota_.solvable, quota_.draws);
    if (!quota_.solvable && !stock)
        text += fmt::format(" --trials {}", quota_.draws / options_.repeats.value_or(1));
    if (options_.repeats) text += fmt::format(" --repeats {}", *options_.repeats);
    for (const std::string& preset : options_.presets) text += " --preset " + shell_word(preset);
    for (const std::string& each : options_.with) text += " --with " + shell_word(each);
    const bool is_alone = options_.presets.empty() && options_.with.empty();
    const std::string shared =
        is_alone ? chosen_.variants.front().options : setup_.options.engine.spelled("seed");
    if (!shared.empty()) text += ' ' + shared;
    if (setup_.options.time_limit) text += fmt::format(" --time-limit {}", *setup_.options.time_limit);
    text += fmt::format(" --seed {}", seed_);
    if (stock) text += fmt::format(" # {}, digest {:016x}", counted(stock->count, "instance"), stock->digest);
    return edition > 1 && have_grown(options_.presets, *setup_.kind)
               ? fmt::format("{} # presets {}", text, edition)
               : text;
}

Result Experiment::result_of(const TrialKey& key, int number, std::uint64_t seed) const {
    GeneratedPuzzle generated;
    try {
        generated = instances_->instance(key.point, number, seed, Deadline(std::nullopt, setup_.cancel));
    } catch (const Refusal& refusal) {
        return {Status::invalid, refusal.what()};
    } catch (const InputError& error) {
        return {Status::invalid, error.what()};
    } catch (const Stopped& stop) {
        return {Status::unknown, stop.what()};
    } catch (const std::bad_alloc&) {
        return {Status::unknown, "out of memory"};
    }
    if (!generated.puzzle) return {Status::invalid, generated.message};
    Trial trial =
        TrialRunner(setup_, *generated.puzzle)
            .run(chosen_.to_run[key.place], seed, options_.repeats ? heading_.repeat_of(key.trial) : 0);
    if (trial.failed_check) throw InternalError(trial.result.message);
    trial.result.solution.reset();
    return std::move(trial.result);
}

Experiment::Outcome Experiment::run(const TrialKey& key) const {
    const int number = heading_.instance_of(key.trial);
    const std::uint64_t seed = seed_of(seed_, key.point, number);
    Json fields = instances_->fields(key.point, number);
    fields["trial"] = key.trial;
    if (options_.repeats) fields["repeat"] = heading_.repeat_of(key.trial);
    fields["seed"] = seed;
    fields["configuration"] = chosen_.variants[key.place].options;
    TrialLine line;
    line.heading = heading_;
    line.shard = quota_.shard;
    line.place = key.place;
    line.variant = chosen_.variants[key.place];
    return {std::move(fields), result_of(key, number, seed), bookkeeping_of(line)};
}

}  // namespace puzzlesat::experiments
