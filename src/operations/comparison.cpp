#include "operations/comparison.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace puzzlesat::operations {

namespace {

/// What the trials establish together, if they agree: that of the one that got furthest.
Record consensus(std::span<const Trial> trials) {
    const auto progress = [](const Trial& trial) {
        const Value cost = trial.result.optimum ? trial.result.optimum->objective : 0;
        return std::tuple(trial.is_decided(), trial.solutions, -cost, trial.found_all);
    };
    Record record = std::ranges::max_element(trials, {}, progress)->result;
    if (record.status == Status::invalid) record.status = Status::unknown;
    record.run.reset();
    return record;
}

}  // namespace

void Lineup::settle(Request& request) const {
    constexpr std::uint64_t most_repeats = 10'000;
    if (request.options.limit && !count) throw UserError("--limit needs --count");
    if (repeats > most_repeats) throw UserError(fmt::format("--repeats: {} at most", most_repeats));
    request.options.use = count ? Use::count : Use::solve;
    request.options.default_time_limit = default_seconds;
    request.plan = make_plan(request.options, *request.kind);
}

ComparisonRunner::ComparisonRunner(const Request& request, const Lineup& lineup)
    : request_(request),
      lineup_(lineup),
      setup_{request.kind, request.options, request.cancel, request.executor, lineup.load},
      configurations_(choose_configurations(setup_, recipes_for(lineup.presets, lineup.with, *request.kind),
                                            lineup.solvers, !lineup.no_reference)) {}

std::vector<Trial> ComparisonRunner::run(const Puzzle& puzzle, std::optional<std::size_t> place,
                                         const Hooks& hooks) const {
    TrialRunner runner(setup_, puzzle);
    for (const Configuration& configuration : configurations_) runner.model_for(configuration.plan);
    if (hooks.on_start) hooks.on_start();
    const std::size_t count = configurations_.size();
    std::vector<Trial> trials;
    for (std::size_t i = 0; i < count * lineup_.repeats.value_or(1) && !request_.is_cancelled(); ++i) {
        const std::size_t round = i / count;
        const Configuration& configuration = configurations_[((place ? *place + round : 0) + i) % count];
        trials.push_back(
            runner.run(configuration, std::nullopt, lineup_.repeats ? static_cast<int>(round) + 1 : 0));
        if (hooks.on_trial) hooks.on_trial(trials.back());
    }
    std::ranges::stable_sort(trials, {}, &Trial::configuration);
    return trials;
}

Json ComparisonRunner::fields(const Entry& entry, std::span<const Trial> trials,
                              const std::optional<Disagreement>& disagreement) const {
    Json fields =
        record_fields(request_, entry,
                      disagreement ? Record(Status::unknown, disagreement->description) : consensus(trials));
    fields["agree"] = !disagreement;
    fields["confirmed"] = !disagreement && has_independent_answer(trials);
    if (lineup_.repeats) fields["repeats"] = *lineup_.repeats;
    return fields;
}

Json ComparisonRunner::fields(const Entry& entry, const Trial& trial) const {
    Json fields;
    fields["configuration"] = trial.configuration->label();
    if (!trial.configuration->name.empty()) fields["options"] = trial.configuration->text;
    if (trial.repeat > 0) fields["repeat"] = trial.repeat;
    add_outcome(fields, request_, entry, trial.result);
    return fields;
}

}  // namespace puzzlesat::operations
