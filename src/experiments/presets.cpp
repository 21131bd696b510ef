#include "experiments/presets.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

/// Its options are added to those of its baseline. A row with none is measured against the study's first.
struct PresetRow {
    std::string_view preset;
    std::string_view label;
    std::string_view baseline;
    std::string_view options;
    bool needs_all_different = false;
    int edition = 1;
};

// The orders are added to forward checking, as they need domains that shrink.
constexpr auto preset_rows = std::to_array<PresetRow>({
    {"ablation", "plain", "", "--inference none --var-order static --value-order static"},
    {"ablation", "plain + arc consistency first", "plain", "--consistency arc"},
    {"ablation", "plain + path consistency first", "plain", "--consistency path", false, 2},
    {"ablation", "AC-3", "plain", "--inference ac3"},
    {"ablation", "matching", "plain", "--inference gac", true},
    {"ablation", "FC", "plain", "--inference fc"},
    {"ablation", "FC + MRV", "FC", "--var-order mrv"},
    {"ablation", "FC + degree", "FC", "--var-order degree"},
    {"ablation", "FC + LCV", "FC", "--value-order lcv"},
    {"ablation", "FC + hidden singles", "FC", "--hidden-singles", true},
    {"ablation", "FC + naked pairs", "FC", "--naked-pairs", true},
    {"ablation", "all", "",
     "--inference ac3 --hidden-singles --naked-pairs --var-order mrv-degree --value-order lcv"},
    {"ablation", "all - AC-3", "all", "--inference fc"},
    {"ablation", "all - MRV", "all", "--var-order degree"},
    {"ablation", "all - degree", "all", "--var-order mrv"},
    {"ablation", "all - LCV", "all", "--value-order static"},
    {"ablation", "all - hidden singles", "all", "--no-hidden-singles", true},
    {"ablation", "all - naked pairs", "all", "--no-naked-pairs", true},
    {"ablation", "tuned backtracking", "", "--engine backtrack"},
    {"encodings", "SAT", "", "--engine sat --presolve none"},
    {"encodings", "SAT + presolve", "SAT", "--presolve probe"},
    {"encodings", "SAT, conflict encoding", "SAT", "--alldiff conflict", true},
    {"encodings", "SAT, order encoding", "SAT", "--alldiff order", true},
    {"encodings", "SAT, log encoding", "SAT", "--alldiff log", true},
    {"encodings", "SAT, pairwise", "SAT", "--amo pairwise"},
    {"encodings", "SAT, sequential", "SAT", "--amo sequential"},
    {"encodings", "SAT, commander", "SAT", "--amo commander"},
    {"encodings", "SAT, binary", "SAT", "--amo binary"},
    {"classics", "CDCL", "", "--engine sat"},
    {"classics", "DPLL", "", "--inference ac3 --var-order degree"},
    {"classics", "WalkSAT", "", "--walk walksat --presolve none"},

    {"integers", "SAT, direct integers", "", "--int direct --presolve none"},
    {"integers", "SAT, order integers", "SAT, direct integers", "--int order"},
    {"integers", "SAT, log integers", "SAT, direct integers", "--int log"},

    {"sums", "SAT, weighted sums", "", "--engine sat --no-relaxation"},
    {"sums", "SAT, bdd", "SAT, weighted sums", "--pb bdd"},
    {"sums", "SAT, weight-counter", "SAT, weighted sums", "--pb weight-counter"},
    {"sums", "SAT, totalizer", "SAT, weighted sums", "--pb totalizer"},
    {"sums", "SAT, adder", "SAT, weighted sums", "--pb adder"},
    {"sums", "SAT, watchdog", "SAT, weighted sums", "--pb watchdog"},

    {"counts", "SAT, counts", "", "--engine sat --no-relaxation --card auto"},
    {"counts", "SAT, sequential for counts", "SAT, counts", "--card sequential"},
    {"counts", "SAT, totalizer for counts", "SAT, counts", "--card totalizer"},
    {"counts", "SAT, modulo-totalizer", "SAT, counts", "--card modulo-totalizer"},
    {"counts", "SAT, sorting-network", "SAT, counts", "--card sorting-network"},
    {"counts", "SAT, cardinality-network", "SAT, counts", "--card cardinality-network"},
});

void add_preset(std::string_view name, const Kind& kind, int edition, std::vector<Recipe>& recipes) {
    if (std::ranges::count(preset_rows, name, &PresetRow::preset) == 0)
        throw UserError(fmt::format("--preset: expected {}; got {}", preset_names(), in_quotes(name)));
    for (const PresetRow& row : preset_rows) {
        if (row.preset != name || row.edition > edition ||
            (row.needs_all_different && !kind.defaults.has_all_different))
            continue;
        const auto base = std::ranges::find(recipes, row.baseline, &Recipe::name);
        std::string options = base != recipes.end() ? fmt::format("{} {}", base->options, row.options)
                                                    : std::string(row.options);
        recipes.push_back({std::string(row.label), std::move(options), std::string(row.baseline)});
    }
}

Recipe stated_recipe(std::string_view text) {
    const std::size_t colon = trim(text).starts_with("--") ? std::string_view::npos : text.find(':');
    if (colon == std::string_view::npos) return {"", std::string(text)};
    return {std::string(trim(text.substr(0, colon))), std::string(trim(text.substr(colon + 1)))};
}

}  // namespace

std::string preset_names() {
    std::vector<std::string_view> names;
    for (const PresetRow& row : preset_rows) {
        if (names.empty() || names.back() != row.preset) names.push_back(row.preset);
    }
    return fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back());
}

std::vector<Recipe> recipes_for(const std::vector<std::string>& presets, const std::vector<std::string>& with,
                                const Kind& kind, int edition) {
    std::vector<Recipe> recipes;
    for (const std::string& names : presets) {
        for (const std::string_view name : split_words(names, ", ")) add_preset(name, kind, edition, recipes);
    }
    for (const std::string& text : with) {
        Recipe recipe = stated_recipe(text);
        if (!recipe.name.empty() && std::ranges::count(recipes, recipe.name, &Recipe::name) > 0)
            throw UserError("--with: two configurations are called " + in_quotes(recipe.name));
        recipes.push_back(std::move(recipe));
    }
    return recipes;
}

bool have_grown(const std::vector<std::string>& presets, const Kind& kind) {
    return recipes_for(presets, {}, kind, 1).size() != recipes_for(presets, {}, kind).size();
}

}  // namespace puzzlesat::experiments
