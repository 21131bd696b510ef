#include "engines/settings.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat {

const EngineOption& engine_option(std::string_view name) {
    for (const EngineOption& option : engine_options()) {
        if (option.name == name) return option;
    }
    throw UserError(in_quotes("--" + std::string(name)) + " is not an option of any engine");
}

void Settings::set(std::string_view name, std::string_view text) {
    const EngineOption& option = engine_option(name);
    if (Config trial; !option.parse(trial, text)) {
        throw UserError(fmt::format("--{}: expected {}; got {}", name, option.expected, in_quotes(text)));
    }
    texts_[option.name] = text;
}

void Settings::set_all(std::string_view options) {
    const std::vector<std::string_view> words = split_words(options, " \t\n");
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (!words[i].starts_with("--")) {
            throw UserError("expected an option such as --engine; got " + in_quotes(words[i]));
        }
        const std::string_view word = words[i].substr(2);
        if (const std::size_t equals = word.find('='); equals != std::string_view::npos) {
            set(word.substr(0, equals), word.substr(equals + 1));
        } else if (word.starts_with("no-") && engine_option(word.substr(3)).is_switch()) {
            set(word.substr(3), "off");
        } else if (engine_option(word).is_switch()) {
            set(word, "on");
        } else {
            set(word, ++i < words.size() ? words[i] : "");
        }
    }
}

EngineChoice Settings::chosen_engine(EngineChoice named) const {
    EngineChoice chosen = named;
    std::string chooser = fmt::format("--engine {}", name_of(engine_choices, named));
    for (const EngineOption& option : engine_options()) {
        if (!has(option.name) || option.owner == EngineChoice::automatic || option.owner == chosen) continue;
        const std::string_view owner = name_of(engine_choices, option.owner);
        if (chosen != EngineChoice::automatic) {
            throw UserError(fmt::format("--{} is an option of the {} engine, and cannot go with {}",
                                        option.name, owner, chooser));
        }
        chosen = option.owner;
        chooser = fmt::format("--{} of the {} engine", option.name, owner);
    }
    return chosen;
}

Config Settings::resolve(bool has_time_limit, std::string_view defaults) const {
    Config config;
    Settings usual;
    usual.set_all(defaults);
    for (const auto& [name, text] : usual.texts_) engine_option(name).parse(config, text);
    const bool has_portfolio = usual.has("engine") && config.engine == EngineChoice::automatic;
    if (config.engine != EngineChoice::automatic)
        config.usual_engine = std::exchange(config.engine, EngineChoice::automatic);

    // The defaults give way to a heuristic that is named, so that it is what gets measured.
    const auto is_heuristic = [](const auto& entry) {
        return engine_option(entry.first).owner == EngineChoice::backtrack;
    };
    config.names_heuristic = std::ranges::any_of(texts_, is_heuristic);
    if (config.names_heuristic || has("walk")) config.presolve = PresolveLevel::none;
    if (has("inference") || has("var-order") || has("value-order")) {
        config.backtrack.value_order = ValueOrder::rising;
        config.backtrack.restarts = has("restart-unit");
    }
    if (needs_amo_groups(config.local.walk) && (has("noise") || has("tabu")))
        config.local.walk = Walk::min_conflicts;
    if (has_time_limit) config.local.max_steps.reset();

    for (const auto& [name, text] : texts_) engine_option(name).parse(config, text);
    config.engine = chosen_engine(config.engine);
    config.backtrack.techniques.joint_pairs = config.backtrack.techniques.inference == Inference::ac3;
    config.is_portfolio =
        has_portfolio && config.engine == EngineChoice::automatic && config.presolve != PresolveLevel::none;
    if (config.local.walk == Walk::walksat && !has("noise")) config.local.noise = LocalOptions::walksat_noise;
    config.allows_kernel = std::ranges::all_of(
        texts_, [](const auto& entry) { return entry.first == "engine" || entry.first == "seed"; });
    return config;
}

}  // namespace puzzlesat
