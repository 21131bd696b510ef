#include "experiments/compare/summary.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "experiments/compare/trial_table.hpp"
#include "experiments/study/statistics.hpp"

namespace puzzlesat::experiments {

namespace {

constexpr double shortest_time = 1e-6;

/// Of so many values, of which these are the lowest.
std::optional<double> median_among(std::vector<double> lowest, std::size_t count) {
    if (lowest.size() <= count / 2) return std::nullopt;
    std::ranges::sort(lowest);
    return (lowest[(count - 1) / 2] + lowest[count / 2]) / 2;
}

}  // namespace

Summary::Summary(std::span<const Configuration> configurations)
    : configurations_(configurations), tallies_(configurations.size()) {}

void Summary::add(std::span<const Trial> trials, const std::optional<Disagreement>& disagreement) {
    const std::scoped_lock lock(mutex_);
    ++puzzles_;
    disagreements_ += disagreement ? 1 : 0;
    unconfirmed_ += has_independent_answer(trials) ? 0 : 1;
    for (const Trial& trial : trials) {
        Tally& tally = tallies_[trial.configuration - configurations_.data()];
        const bool is_disputed =
            disagreement && std::ranges::count(disagreement->parties, trial.configuration) > 0;
        const double seconds = trial.result.run ? trial.result.run->seconds : 0;
        if (!trial.is_decided() || is_disputed) {
            tally.scores.push_back(2 * trial.configuration->plan.time_limit.value_or(seconds));
            continue;
        }
        ++(trial.result.status == Status::solved ? tally.solved : tally.unsatisfiable);
        tally.seconds.push_back(seconds);
        tally.scores.push_back(seconds);
    }
}

/// The repeats of one puzzle are no independent cases, so they make one pair, unless there is only that
/// puzzle.
Summary::Figures Summary::figures_of(const Tally& tally) const {
    const std::size_t runs = tally.scores.size();
    Figures figures{
        median_among(tally.seconds, runs),
        std::accumulate(tally.scores.begin(), tally.scores.end(), 0.0) / static_cast<double>(runs)};
    std::vector<double> spreads;
    for (std::size_t first = 0; first < runs && repeats() > 1; first += repeats()) {
        const auto [fastest, slowest] =
            std::ranges::minmax(std::span(tally.scores).subspan(first, repeats()));
        spreads.push_back(std::max(slowest, shortest_time) / std::max(fastest, shortest_time));
    }
    figures.spread = median_among(spreads, puzzles_);
    if (&tally == tallies_.data()) return figures;

    const std::size_t in_a_pair = puzzles_ == 1 ? 1 : repeats();
    std::vector<double> logarithms(runs / in_a_pair);
    for (std::size_t run = 0; run < runs; ++run) {
        logarithms[run / in_a_pair] += std::log(std::max(tally.scores[run], shortest_time) /
                                                std::max(tallies_.front().scores[run], shortest_time)) /
                                       static_cast<double>(in_a_pair);
    }
    figures.ratio = std::exp(std::accumulate(logarithms.begin(), logarithms.end(), 0.0) /
                             static_cast<double>(logarithms.size()));
    if (logarithms.size() > 1) figures.p_value = signed_rank_test(logarithms);
    return figures;
}

std::string Summary::as_text() const {
    if (puzzles_ == 0) return {};
    std::vector<LabelledTable::Column> columns{{"solved", 7},     {"unsat", 6},     {"unknown", 7},
                                               {"median ms", 10}, {"PAR-2 ms", 10}, {"/ first", 8},
                                               {"p", 7}};
    if (repeats() > 1) columns.push_back({"spread", 7});
    const LabelledTable table(widest_label(configurations_), columns);
    const auto milliseconds = [](double seconds) { return fmt::format("{:.2f}", 1000 * seconds); };
    const auto factor = [](std::optional<double> number) {
        return number ? fmt::format("{:.{}f}x", *number, *number < 100 ? 2 : 0) : "";
    };
    std::string text = table.header();
    for (std::size_t i = 0; i < configurations_.size(); ++i) {
        const Tally& tally = tallies_[i];
        const auto [median, par2, spread, ratio, p_value] = figures_of(tally);
        std::vector<std::string> cells{std::to_string(tally.solved),
                                       std::to_string(tally.unsatisfiable),
                                       std::to_string(tally.scores.size() - tally.seconds.size()),
                                       median ? milliseconds(*median) : "-",
                                       milliseconds(par2),
                                       factor(ratio),
                                       p_value ? p_value_text(*p_value) : "",
                                       factor(spread)};
        cells.resize(columns.size());
        text += table.row(configurations_[i].label(), cells);
    }

    std::string finding = disagreements_ == 0 ? "No runs disagree"
                                              : "The runs disagree on " + counted(disagreements_, "puzzle");
    if (unconfirmed_ > 0)
        finding += fmt::format(", but {} had no answer from SAT without presolve", unconfirmed_);
    const std::optional<double> limit = configurations_.front().plan.time_limit;
    return text + '\n' +
           wrapped_to_page(fmt::format("{}{}, with {} for each run. {}.", counted(puzzles_, "puzzle"),
                                       repeats() > 1 ? fmt::format(" in {} shuffles", repeats()) : "",
                                       limit ? fmt::format("{} s", *limit) : "a limit on effort", finding));
}

std::vector<Json> Summary::rows() const {
    const auto or_null = [](std::optional<double> number) { return number ? Json(*number) : Json(); };
    std::vector<Json> rows;
    for (std::size_t i = 0; i < configurations_.size() && puzzles_ > 0; ++i) {
        const Tally& tally = tallies_[i];
        const auto [median, par2, spread, ratio, p_value] = figures_of(tally);
        Json& fields = rows.emplace_back();
        fields["configuration"] = configurations_[i].label();
        fields["puzzles"] = puzzles_;
        fields["solved"] = tally.solved;
        fields["unsatisfiable"] = tally.unsatisfiable;
        fields["unknown"] = tally.scores.size() - tally.seconds.size();
        fields["median_seconds"] = median ? Json(to_microsecond(*median)) : Json();
        fields["par2_seconds"] = to_microsecond(par2);
        fields["time_limit"] = or_null(configurations_[i].plan.time_limit);
        fields["disagreements"] = disagreements_;
        fields["unconfirmed"] = unconfirmed_;
        fields["repeats"] = repeats();
        fields["spread"] = or_null(spread);
        fields["time_ratio"] = or_null(ratio);
        fields["p_value"] = or_null(p_value);
    }
    return rows;
}

}  // namespace puzzlesat::experiments
