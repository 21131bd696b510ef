#include "experiments/study/variants.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"
#include "experiments/presets.hpp"

namespace puzzlesat::experiments {

namespace {

/// The error names what the user gave: a row of a preset, or else `--with`.
void add_variant(const TrialSetup& shared, const Recipe& recipe, bool is_preset, Configurations& chosen) {
    try {
        EngineSettings own;
        own.set_all(recipe.options);
        if (own.has("seed")) throw UserError("each trial has its own seed, from the study's --seed");
        chosen.to_run.emplace_back(shared, recipe.options);
    } catch (const UserError& error) {
        throw UserError(fmt::format("{} {}: {}", is_preset ? "--preset, in its row" : "--with",
                                    in_quotes(is_preset ? recipe.name : recipe.options), error.what()));
    }
    std::string all = chosen.to_run.back().options.engine.spelled("seed");
    if (all.empty()) all = "--engine auto";
    const auto base = std::ranges::find(chosen.variants, recipe.baseline, &Variant::label);
    const int baseline = base != chosen.variants.end() ? static_cast<int>(base - chosen.variants.begin()) : 0;
    chosen.variants.push_back({all, recipe.name.empty() ? all : recipe.name, baseline});
}

}  // namespace

Configurations study_configurations(const TrialSetup& setup, const StudyOptions& options, int edition) {
    const std::string usual = "--engine sat";
    Configurations chosen;
    const std::vector<Recipe> recipes = recipes_for(options.presets, options.with, *setup.kind, edition);
    for (std::size_t i = 0; i < recipes.size(); ++i)
        add_variant(setup, recipes[i], i + options.with.size() < recipes.size(), chosen);
    if (recipes.empty())
        add_variant(setup, {"", setup.options.engine.spelled("seed").empty() ? usual : ""}, false, chosen);
    if (!options.satisfiable) return chosen;

    const auto reference = std::ranges::find(chosen.variants, usual, &Variant::options);
    chosen.reference = static_cast<int>(reference - chosen.variants.begin());
    TrialSetup alone = setup;
    alone.options.engine = {};
    if (reference == chosen.variants.end()) add_variant(alone, {"", usual}, false, chosen);
    return chosen;
}

}  // namespace puzzlesat::experiments
