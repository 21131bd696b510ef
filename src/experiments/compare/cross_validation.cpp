#include "experiments/compare/cross_validation.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

std::string claim_of(const Trial& trial) {
    if (trial.solutions == 0) return "no solution";
    return (trial.found_all ? "exactly " : "at least ") + counted(trial.solutions, "solution");
}

/// Whether the other trial found what the first one rules out.
std::optional<std::string> conflict_between(const Trial& one, const Trial& other) {
    const auto describe = [&](const std::string& first, const std::string& second) {
        return fmt::format("'{}' finds {}, but '{}' finds {}", one.configuration->label(), first,
                           other.configuration->label(), second);
    };
    const std::optional<Result::Optimum>& bound = one.result.optimum;
    if (bound && other.result.optimum && other.result.optimum->objective < bound->lower_bound) {
        return describe(fmt::format("a lower bound of {}", *bound->lower_bound),
                        fmt::format("a cost of {}", other.result.optimum->objective));
    }
    if (!one.found_all || other.solutions < one.solutions) return std::nullopt;
    if (other.solutions > one.solutions) return describe(claim_of(one), claim_of(other));
    return other.fingerprint == one.fingerprint ? std::nullopt
                                                : std::optional(describe(claim_of(one), "another"));
}

/// Presolve settles most small puzzles before an encoding or a heuristic has its turn, so only each engine's
/// own defaults use it.
std::vector<std::string> default_set(const Kind& kind, bool counts) {
    std::vector<std::string> set{"--engine sat"};
    for (const AllDiffRow& row : alldiff_encodings) {
        if (!row.mixes_views || row.value == kind.defaults.solve.encoding.alldiff)
            set.push_back(fmt::format("--alldiff {} --presolve none", row.name));
    }
    const auto add_named = [&](std::string_view option) {
        for (const std::string& name : engine_option(option).choices) {
            if (name != "auto") set.push_back(fmt::format("--{} {} --presolve none", option, name));
        }
    };
    if (kind.defaults.has_sums) std::ranges::for_each(std::array{"int", "card", "pb"}, add_named);
    if (kind.defaults.solve.learning) set.emplace_back("--engine auto");
    set.insert(set.end(),
               {"--engine backtrack", "--inference none --var-order static", "--inference fc --var-order mrv",
                "--inference ac3 --var-order mrv-degree", "--inference gac --var-order wdeg"});
    if (!counts) set.insert(set.end(), {"--engine local", "--walk min-conflicts --presolve none"});
    return set;
}

Configuration configuration_of(const TrialSetup& setup, const Recipe& recipe) {
    try {
        EngineSettings named;
        named.set_all(recipe.options);
        std::vector<std::string> words = split_command(recipe.options);
        for (std::string& word : words) word = command_word(word);
        // A shared presolve becomes part of the label, because it changes what a row measures.
        const EngineSettings& shared = setup.options.engine;
        if (shared.has("presolve") && !named.has("presolve"))
            words.insert(words.end(), {"--presolve", shared.texts().at("presolve")});
        Configuration configuration(setup, fmt::format("{}", fmt::join(words, " ")), recipe.name);
        configuration.options.allows_specialist = false;
        return configuration;
    } catch (const UserError& error) {
        throw UserError(fmt::format("--with {}: {}", in_quotes(recipe.options), error.what()));
    }
}

}  // namespace

std::vector<Configuration> choose_configurations(const TrialSetup& setup, std::vector<Recipe> recipes,
                                                 const std::vector<std::string>& solvers,
                                                 bool adds_reference) {
    if (recipes.empty()) {
        for (std::string& options : default_set(*setup.kind, setup.options.use == Use::count))
            recipes.push_back({"", std::move(options)});
    }
    std::vector<Configuration> configurations;
    configurations.reserve(recipes.size() + solvers.size() + 1);
    for (const Recipe& recipe : recipes) configurations.push_back(configuration_of(setup, recipe));

    TrialSetup untraced = setup;  // SAT has no tree.
    untraced.options.trace_limit.reset();
    untraced.options.traces_events = false;
    for (const std::string& command : solvers)
        configurations.push_back(configuration_of(untraced, {"", "--solver " + command_word(command)}));
    if (adds_reference && std::ranges::none_of(configurations, &Configuration::is_independent))
        configurations.push_back(configuration_of(untraced, {"", "--engine sat --presolve none"}));
    return configurations;
}

bool has_independent_answer(std::span<const Trial> trials) {
    return std::ranges::any_of(trials, [](const Trial& trial) {
        return trial.is_decided() && trial.configuration->is_independent();
    });
}

std::optional<Disagreement> cross_validate(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
        if (!trial.failed_check) continue;
        return Disagreement{fmt::format("'{}': {}", trial.configuration->label(), trial.result.message),
                            {trial.configuration}};
    }
    for (const Trial& one : trials) {
        for (const Trial& other : trials) {
            if (const auto conflict = conflict_between(one, other)) {
                return Disagreement{*conflict, {one.configuration, other.configuration}};
            }
        }
    }
    return std::nullopt;
}

}  // namespace puzzlesat::experiments
