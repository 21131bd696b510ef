#include "experiments/study/variants.hpp"

#include <algorithm>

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
};

// Stored studies name presets, and a place must keep its meaning when one is resumed. So rows are not
// changed: a new set gets a new name. The orders are added to forward checking, as they need domains that
// shrink.
constexpr auto preset_rows = std::to_array<PresetRow>({
    {"ablation", "plain", "", "--inference none --var-order static --value-order static"},
    {"ablation", "plain + arc consistency first", "plain", "--consistency arc"},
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

class ConfigurationsBuilder {
public:
    explicit ConfigurationsBuilder(const TrialSetup& setup) : setup_(setup) {}

    /// With no label, its options are that.
    void add(const TrialSetup& shared, std::string_view options, std::string_view label = {},
             int baseline = 0) {
        try {
            EngineSettings own;
            own.set_all(options);
            if (own.has("seed")) throw UserError("each trial has its own seed, from the study's --seed");
            chosen.to_run.emplace_back(shared, std::string(options));
        } catch (const UserError& error) {
            throw UserError(fmt::format("{} {}: {}", label.empty() ? "--with" : "--preset, in its row",
                                        in_quotes(label.empty() ? options : label), error.what()));
        }
        std::string all = spelled(chosen.to_run.back().options.engine);
        if (all.empty()) all = "--engine auto";
        chosen.variants.push_back({all, label.empty() ? all : std::string(label), baseline});
    }

    void add_preset(std::string_view name) {
        if (std::ranges::count(preset_rows, name, &PresetRow::preset) == 0)
            throw UserError(
                "--preset: expected ablation, encodings, classics, integers, sums or counts; got " +
                in_quotes(name));
        for (const PresetRow& row : preset_rows) {
            if (row.preset != name || (row.needs_all_different && !setup_.kind->defaults.has_all_different))
                continue;
            const auto base = std::ranges::find(chosen.variants, row.baseline, &Variant::label);
            const bool has_base = base != chosen.variants.end();
            add(setup_, fmt::format("{} {}", has_base ? base->options : "", row.options), row.label,
                has_base ? static_cast<int>(base - chosen.variants.begin()) : 0);
        }
    }

    Configurations chosen;

private:
    const TrialSetup& setup_;
};

}  // namespace

Configurations study_configurations(const TrialSetup& setup, const StudyOptions& options) {
    constexpr std::string_view usual = "--engine sat";
    ConfigurationsBuilder builder(setup);
    for (const std::string& names : options.presets) {
        for (const std::string_view name : split_words(names, ", ")) builder.add_preset(name);
    }
    for (const std::string& each : options.with) builder.add(setup, each);
    Configurations& chosen = builder.chosen;
    if (chosen.variants.empty()) builder.add(setup, spelled(setup.options.engine).empty() ? usual : "");
    if (!options.satisfiable) return chosen;

    const auto reference = std::ranges::find(chosen.variants, usual, &Variant::options);
    chosen.reference = static_cast<int>(reference - chosen.variants.begin());
    TrialSetup alone = setup;
    alone.options.engine = {};
    if (reference == chosen.variants.end()) builder.add(alone, usual);
    return chosen;
}

std::string spelled(const EngineSettings& settings) {
    std::vector<std::string> words;
    for (const EngineOption& option : engine_options()) {
        if (!settings.has(option.name) || option.name == "seed") continue;
        const std::string& text = settings.texts().at(option.name);
        words.push_back(option.is_switch() ? fmt::format("--{}{}", text == "off" ? "no-" : "", option.name)
                                           : fmt::format("--{} {}", option.name, text));
    }
    return fmt::format("{}", fmt::join(words, " "));
}

}  // namespace puzzlesat::experiments
