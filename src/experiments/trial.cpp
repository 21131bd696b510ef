#include "experiments/trial.hpp"

#include <algorithm>
#include <unordered_set>

#include "base/random.hpp"

namespace puzzlesat::experiments {

Configuration::Configuration(const TrialSetup& setup, std::string engine_options, std::string own_name)
    : text(std::move(engine_options)), name(std::move(own_name)), options(setup.options) {
    options.engine.set_all(text);
    options.is_experiment = options.measures_usage = true;
    plan = make_plan(options, *setup.kind);
    options.allows_specialist = !plan.named_engine;
}

const Model& TrialRunner::model_for(const Plan& plan) {
    const bool takes_shortcuts = plan.takes_shortcuts && puzzle_.as<HasShortcuts>() != nullptr;
    const std::pair key(takes_shortcuts, plan.config.learning);
    if (!models_.contains(key))
        models_.emplace(
            key,
            puzzle_.model({plan.use, {std::nullopt, setup_.cancel}, takes_shortcuts, plan.config.learning}));
    return models_.at(key);
}

/// If the specialist gives up, the engine starts with a fresh clock.
Result TrialRunner::result_of(Plan plan, const SolutionVisitor& on_solution) {
    const auto resources = [&] { return Resources{{plan.time_limit, setup_.cancel}, setup_.executor}; };
    if (plan.specialist != nullptr) {
        plan.runs_engine = false;
        Result result = solve::run(plan, puzzle_, resources());
        if (!result.run->kernel.empty()) return result;
        if (!result.message.empty()) throw Stopped(result.message);
        plan.specialist = nullptr;
        plan.runs_engine = true;
    }
    const Model* model = with_unbounded_variable(puzzle_) == nullptr ? &model_for(plan) : nullptr;
    return solve::run(plan, puzzle_, resources(), {on_solution, model, setup_.load});
}

Trial TrialRunner::run(const Configuration& configuration, std::optional<std::uint64_t> seed, int repeat) {
    // Few enough that two different solutions will not share a hash by chance.
    constexpr std::size_t most_remembered = 100'000;

    Plan plan = make_plan(configuration.options, *setup_.kind, &puzzle_);
    plan.config.seed = seed.value_or(plan.config.seed) + std::max(repeat - 1, 0);
    plan.config.shuffles = plan.config.shuffles || repeat > 0;
    const bool counts = plan.use == Use::count;

    Trial trial;
    trial.configuration = &configuration;
    trial.repeat = repeat;
    const std::vector<Var> compared = counts ? counted_variables(puzzle_) : own_variables(puzzle_);
    Assignment part(compared.size());
    std::unordered_set<std::uint64_t> seen;
    const SolutionVisitor note = [&](const Assignment& solution) {
        std::ranges::transform(compared, part.begin(), [&](Var x) { return solution[x.index]; });
        const std::uint64_t hash = hash_of(part);
        if (seen.size() < most_remembered && !seen.insert(hash).second)
            throw InternalError("a solution came twice");
        trial.fingerprint += hash;
        ++trial.solutions;
        return true;
    };

    try {
        trial.result = result_of(plan, counts ? note : nullptr);
        if (trial.result.solution) note(*trial.result.solution);
        trial.found_all = trial.result.run && trial.result.run->report.end == Enumeration::exhausted &&
                          !trial.result.optimum;
    } catch (const Refusal& refusal) {
        trial.result = {Status::invalid, refusal.what()};
    } catch (const Stopped& stop) {
        trial.result = {Status::unknown, stop.what()};
    } catch (const std::bad_alloc&) {
        trial.result = {Status::unknown, "out of memory"};
    } catch (const InternalError& error) {
        trial.result = {Status::unknown, error.what()};
        trial.failed_check = true;
    }
    if (counts) trial.result.count = {std::to_string(trial.solutions), trial.found_all};
    return trial;
}

}  // namespace puzzlesat::experiments
