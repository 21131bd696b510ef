#include "experiments/compare/trial_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr std::string_view first_heading = "configuration";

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

/// The first two counters of the engine that answered.
std::string work_of(const Result::Run& run) {
    std::string text;
    int shown = 0;
    for (const CounterRow& row : counter_rows) {
        const Counters::Count count = run.report.counters.*row.member;
        if (row.engine != run.engine() || ++shown > 2 || !count) continue;
        text += fmt::format(" {:>10} {:<9}", *count, fmt::format("{}{}", row.noun, count == 1U ? "" : "s"));
    }
    return text.erase(text.find_last_not_of(' ') + 1);
}

}  // namespace

std::size_t widest_label(std::span<const Configuration> configurations) {
    std::size_t width = first_heading.size();
    for (const Configuration& configuration : configurations)
        width = std::max(width, configuration.label().size());
    return width;
}

TrialTable::TrialTable(std::span<const Configuration> configurations, bool counts)
    : label_width_(widest_label(configurations)), counts_(counts) {}

std::string TrialTable::header() const {
    return fmt::format("{:<{}}  {:<13}{} {:>9} {:>9} {:>9} {:>9}\n", first_heading, label_width_, "verdict",
                       counts_ ? "   solutions" : "", "total ms", "presolve", "encode", "solve");
}

std::string TrialTable::row(const Trial& trial) const {
    const std::string label = fmt::format("{:<{}}  ", trial.configuration->label(), label_width_);
    if (!trial.result.run) return fmt::format("{}{}\n", label, verdict_word(trial));

    std::string text = fmt::format("{}{:<13}", label, verdict_word(trial));
    if (counts_)
        text += fmt::format(" {:>11}", fmt::format("{}{}", trial.found_all ? "" : ">= ", trial.solutions));
    const Result::Run& run = *trial.result.run;
    for (const double seconds :
         {run.seconds, run.report.presolve_seconds, run.report.encode_seconds, run.report.solve_seconds}) {
        text += fmt::format(" {:>9.{}f}", 1000 * seconds, seconds < 100 ? 2 : 0);
    }
    return text + work_of(run) + '\n';
}

std::string TrialTable::footer(std::span<const Trial> trials,
                               const std::optional<Disagreement>& disagreement) {
    std::string text = "\n";
    for (const Trial& trial : trials) {
        if (trial.result.message.empty() || trial.failed_check) continue;
        text += fmt::format("{}: {}\n", trial.configuration->label(), printable(trial.result.message));
    }
    if (disagreement) return text + "The runs disagree: " + printable(disagreement->description) + '\n';
    const auto decided = std::ranges::count_if(trials, [](const Trial& trial) { return trial.is_decided(); });
    const std::string_view caveat =
        has_independent_answer(trials) ? "" : ", but none is from SAT without presolve";
    if (decided > 1) return text + fmt::format("All {} answers agree{}.\n", decided, caveat);
    return text + (decided == 0 ? "No run" : "Only one run") + " reached an answer.\n";
}

}  // namespace puzzlesat::experiments
