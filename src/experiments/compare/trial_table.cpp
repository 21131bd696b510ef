#include "experiments/compare/trial_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

std::string verdict_word(const Trial& trial) {
    if (trial.failed_check) return "WRONG";
    if (const std::optional<Result::Optimum> optimum = trial.result.optimum) {
        if (!optimum->lower_bound) return fmt::format("{} or better", optimum->stated(optimum->objective));
        const auto [low, high] =
            std::minmax({optimum->stated(*optimum->lower_bound), optimum->stated(optimum->objective)});
        return optimum->is_proved() ? fmt::format("optimum {}", low) : fmt::format("{} to {}", low, high);
    }
    return std::string(trial.result.status == Status::invalid ? "refused"
                                                              : name_of(statuses, trial.result.status));
}

std::string milliseconds_of(double seconds) {
    return fmt::format("{:.{}f}", 1000 * seconds, seconds < 100 ? 2 : 0);
}

std::string counter_text(const Result::Run& run, Counters::Count Counters::*member) {
    const Counters::Count count = run.report.counters.*member;
    return count ? std::to_string(*count) : "";
}

std::vector<LabelledTable::Column> effort_columns(bool counts, bool has_walk) {
    std::vector<LabelledTable::Column> columns{
        {"verdict", 13}, {"total ms", 9}, {"conflicts", 9}, {"nodes", 9}, {"dead ends", 9}};
    if (counts) columns.insert(columns.begin() + 1, {"solutions", 10});
    if (has_walk) columns.push_back({"steps", 9});
    return columns;
}

bool has_a_walk(const Configuration& configuration) {
    return configuration.plan.config.engine == EngineType::local || configuration.plan.config.is_portfolio;
}

}  // namespace

std::size_t widest_label(std::span<const Configuration> configurations) {
    std::size_t width = 0;
    for (const Configuration& configuration : configurations)
        width = std::max(width, configuration.label().size());
    return width;
}

TrialTable::TrialTable(std::span<const Configuration> configurations, bool counts)
    : counts_(counts),
      has_walk_(std::ranges::any_of(configurations, has_a_walk)),
      efforts_(widest_label(configurations), effort_columns(counts, has_walk_)),
      costs_(widest_label(configurations), {{"presolve", 8},
                                            {"encode", 8},
                                            {"solve", 8},
                                            {"CPU ms", 8},
                                            {"MiB", 5},
                                            {"variables", 9},
                                            {"clauses", 9}}) {}

std::string TrialTable::row(const Trial& trial) const {
    std::vector<std::string> cells{verdict_word(trial)};
    if (!trial.result.run) return efforts_.row(trial.configuration->label(), cells);
    const Result::Run& run = *trial.result.run;
    if (counts_) cells.push_back(fmt::format("{}{}", trial.found_all ? "" : ">= ", trial.solutions));
    cells.push_back(milliseconds_of(run.seconds));
    for (const auto member : {&Counters::conflicts, &Counters::nodes, &Counters::dead_ends})
        cells.push_back(counter_text(run, member));
    if (has_walk_) cells.push_back(counter_text(run, &Counters::steps));
    return efforts_.row(trial.configuration->label(), cells);
}

std::string TrialTable::footer(std::span<const Trial> trials,
                               const std::optional<Disagreement>& disagreement) const {
    std::string text = '\n' + costs_.header();
    for (const Trial& trial : trials) {
        if (!trial.result.run) continue;
        const Result::Run& run = *trial.result.run;
        const Usage usage = run.usage.value_or(Usage());
        text +=
            costs_.row(trial.configuration->label(),
                       {milliseconds_of(run.report.presolve_seconds),
                        milliseconds_of(run.report.encode_seconds), milliseconds_of(run.report.solve_seconds),
                        milliseconds_of(usage.cpu_seconds), fmt::format("{:.0f}", usage.peak_mebibytes()),
                        counter_text(run, &Counters::variables), counter_text(run, &Counters::clauses)});
    }
    text += '\n';
    for (const Trial& trial : trials) {
        if (trial.result.message.empty() || trial.failed_check) continue;
        text += wrapped_to_page(
            printable(fmt::format("{}: {}", trial.configuration->label(), trial.result.message)));
    }
    if (disagreement) return text + "The runs disagree: " + printable(disagreement->description) + '\n';
    const auto decided = std::ranges::count_if(trials, [](const Trial& trial) { return trial.is_decided(); });
    const std::string_view caveat =
        has_independent_answer(trials) ? "" : ", but none is from SAT without presolve";
    if (decided > 1) return text + fmt::format("All {} answers agree{}.\n", decided, caveat);
    return text + (decided == 0 ? "No run" : "Only one run") + " reached an answer.\n";
}

}  // namespace puzzlesat::experiments
